/* The one way in to cJSON, which decodes every JSON body. The guards round it add:
 *
 *   strictness  cJSON takes 007, 1., control characters and invalid UTF-8 (tokens.c)
 *   exactness   it rounds every number to a double (parse.c)
 *   a budget    its tree is sized first, and lies in one block of the context's memory (parse.c)
 *   messages    it gives only a position for an error (diagnose.c)
 *   a shortcut  a large grid would take 64 bytes for each number or row as a tree (bulk.c)
 *
 * Every cJSON_Number in the tree is an integer within ±INTEGER_MAX. Any other number is a cJSON_Raw
 * whose `valuestring` points at its `valueint` bytes in the text, so that an error can quote it. */
#pragma once

#include "api/base/call.h"
#include "api/base/span.h"

/* Call it once, before threads start. */
void json_init(void);

/* Decodes `json`, which is a part of `body`, by whose lines an error is placed. An array that the
 * shortcut took is empty in the tree, and is among the call's `bulk_arrays`. The context owns the
 * tree: never call cJSON_Delete on it. */
const cJSON *json_decode(Call *call, Span body, Span json);
