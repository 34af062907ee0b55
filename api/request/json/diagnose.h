/* Says where and why cJSON refused a text. cJSON gives only a position, which is a byte late for a
 * bad name, and the same for a wrong last byte as for a text that is cut short. */
#pragma once

#include "api/request/json/parse.h"

/* The text's tokens are each valid, and nest at most JSON_MAX_DEPTH deep. If the context halts, the
 * result means nothing. */
SyntaxError json_diagnose(Context *context, const char *text, size_t size);
