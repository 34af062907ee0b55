/* Makes UTF-8 of a body, or refuses one that is not text. */
#pragma once

#include "api/base/call.h"
#include "api/request/text/cells/scan.h"

/* Gives the request's body as UTF-8 without a byte order mark, in place or in the context's memory.
 * Invalid characters are left for whoever reads the text to refuse. */
bool body_as_text(Call *call, Span *text);

/* Whether the request has the Content-Type that curl gives any data unless told otherwise. */
bool body_claims_form(const ApiRequest *request);
