#include "server/access/cors.h"

#include <string.h>

#include "server/net/items.h"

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

const char *cors_allowed_origin(const char *allowed, const char *origin) {
    if (!cors_varies_by_origin(allowed)) {
        return allowed;
    }
    return is_listed(allowed, origin) ? origin : NULL;
}
