#include "server/cors.h"

#include <string.h>

#include "server/items.h"

static bool is_listed(const char *allowed, const char *origin) {
    for (Item item; origin && next_item(&allowed, ',', &item);) {
        if (item_is(item, origin)) {
            return true;
        }
    }
    return false;
}

bool cors_varies_by_origin(const char *allowed) {
    return allowed && strcmp(allowed, "*") != 0;
}

void cors_add_headers(struct MHD_Response *response, const char *allowed, const char *origin,
                      bool is_preflight) {
    if (!allowed) {
        return;
    }
    if (!cors_varies_by_origin(allowed)) {
        origin = "*";
    } else if (!is_listed(allowed, origin)) {
        return;
    }
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    if (is_preflight) {
        MHD_add_response_header(response, "Access-Control-Allow-Methods", "GET, HEAD, POST");
        MHD_add_response_header(
            response, "Access-Control-Allow-Headers",
            "Accept, Authorization, Content-Type, X-Request-Id, traceparent, tracestate");
        MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
    } else {
        MHD_add_response_header(
            response, "Access-Control-Expose-Headers",
            "Allow, Retry-After, Server-Timing, WWW-Authenticate, X-Request-Id");
        MHD_add_response_header(response, "Timing-Allow-Origin", origin);
    }
}
