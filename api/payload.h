/* The one decoding step: turns a body and a query into the call's fields, so that no operation
 * knows what form they came in. */
#pragma once

#include "api/fields.h"

/* From the call's request. */
bool payload_decode(Call *call, Names known);

/* From an object that is decoded already, or from NULL for none: the body of an item of a batch. */
bool payload_adopt(Call *call, const cJSON *object, Names known);
