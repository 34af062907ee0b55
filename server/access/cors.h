/* Which origins' pages may read our replies, errors too. `allowed` is --cors-origins, and may be
 * NULL. */
#pragma once

#include <stdbool.h>

/* The value for Access-Control-Allow-Origin, or NULL for none. `origin` is the request's header,
 * or NULL. */
const char *cors_allowed_origin(const char *allowed, const char *origin);

/* Whether that value depends on the request. */
bool cors_varies_by_origin(const char *allowed);
