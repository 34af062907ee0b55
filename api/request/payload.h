/* The one decoding step: turns a body and a query into the fields of the call's schema, so that no
 * operation knows what form they came in. */
#pragma once

#include "api/request/fields.h"

/* What a schema with a grid has too: whether the first line of a text is to be skipped. */
extern const FieldSpec HEADER_FIELD;

/* From the call's request. */
bool payload_decode(Call *call, bool may_be_empty);

/* From an object that is decoded already, or from NULL for none: the body of an item of a batch. */
bool payload_adopt(Call *call, const cJSON *object);
