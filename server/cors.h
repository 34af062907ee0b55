/* Lets the pages of chosen origins read our replies, errors too. */
#pragma once

#include <microhttpd.h>
#include <stdbool.h>

/* `allowed` is --cors-origins and `origin` the request's header; either may be NULL. */
void cors_add_headers(struct MHD_Response *response, const char *allowed, const char *origin,
                      bool is_preflight);

/* Whether those headers depend on the request's Origin. */
bool cors_varies_by_origin(const char *allowed);
