#include "server/http/accept.h"

#include <stdlib.h>
#include <string.h>

#include "server/net/items.h"

/* A q that is not from 0 to 1 counts as absent. */
static double quality_of(Item range) {
    for (size_t i = 1; i + 1 < range.size; i++) {
        if (strchr("; \t", range.text[i - 1]) && strncasecmp(range.text + i, "q=", 2) == 0) {
            const double quality = strtod(range.text + i + 2, NULL);
            return quality >= 0 && quality <= 1 ? quality : 1;
        }
    }
    return 1;
}

static void consider(MediaMatch *match, int specificity, Item range) {
    if (specificity > match->specificity) {
        *match = (MediaMatch){.specificity = specificity, .quality = quality_of(range)};
    }
}

void accept_add_line(Accept *accept, const char *line) {
    for (Item range; next_item(&line, ',', &range);) {
        const Item name = {.text = range.text, .size = strcspn(range.text, ";, \t")};
        const int any = item_is(name, "*/*");
        consider(&accept->text, 3 * item_is(name, "text/plain") + 2 * item_is(name, "text/*") + any,
                 range);
        consider(&accept->json,
                 3 * item_is(name, "application/json") + 2 * item_is(name, "application/*") + any,
                 range);
        /* No wildcard counts here, since it would undo "application/json;q=0". */
        consider(&accept->problem_json, 3 * item_is(name, "application/problem+json"), range);
    }
}

static bool ranks_above(MediaMatch match, MediaMatch other) {
    return match.quality > other.quality ||
           (match.quality == other.quality && match.specificity > other.specificity);
}

bool accept_prefers_text(const Accept *accept) {
    return accept->text.quality > 0 && ranks_above(accept->text, accept->json) &&
           ranks_above(accept->text, accept->problem_json);
}
