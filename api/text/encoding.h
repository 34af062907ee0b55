/* The first look at a body: makes UTF-8 of it, or says what kind of file it is instead. */
#pragma once

#include "api/call.h"
#include "api/text/scan.h"

/* Gives the request's body as UTF-8 without a byte order mark, in place or in the context's memory.
 * Invalid characters are left for whoever reads the text to refuse. */
bool body_as_text(Call *call, Span *text);

/* Whether the request has the Content-Type that curl gives any data unless told otherwise. */
bool body_claims_form(const ApiRequest *request);
