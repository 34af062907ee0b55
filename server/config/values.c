#include "server/config/values.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "api/base/request.h"
#include "server/access/permits.h"
#include "server/net/address.h"
#include "server/net/items.h"

bool value_text(const char *text, Bounds bounds, void *field, Phrase *rule) {
    (void)bounds;
    *(const char **)field = text;
    *rule = phrase("it must not be empty");
    return *text != '\0';
}

static bool read_scaled(const char *text, const char *units, Bounds bounds, uint64_t *value) {
    char *end = NULL;
    uint64_t number = strtoull(text, &end, 10);
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    unsigned shift = unit ? 10 * (unsigned)(unit - units + 1) : 0;
    *value = number << shift;
    return isdigit((unsigned char)*text) && end[unit != NULL] == '\0' &&
           number <= bounds.high >> shift && *value >= bounds.low;
}

bool value_count(const char *text, Bounds bounds, void *field, Phrase *rule) {
    *rule =
        phrase("it must be a whole number from %" PRIu64 " to %" PRIu64, bounds.low, bounds.high);
    return read_scaled(text, "", bounds, field);
}

bool value_size(const char *text, Bounds bounds, void *field, Phrase *rule) {
    *rule = phrase("it must be a whole number from %" PRIu64 " to %" PRIu64
                   "G, with K, M or G for powers of 1024",
                   bounds.low, bounds.high >> 30);
    return read_scaled(text, "KMG", bounds, field);
}

static bool read_either(const char *text, const char *yes, const char *no, bool *value,
                        Phrase *rule) {
    *rule = phrase("it must be %s or %s", yes, no);
    *value = strcasecmp(text, yes) == 0;
    return *value || strcasecmp(text, no) == 0;
}

bool value_bulk_decode(const char *text, Bounds bounds, void *field, Phrase *rule) {
    (void)bounds;
    const bool on = strcasecmp(text, "on") == 0;
    const bool off = strcasecmp(text, "off") == 0;
    *(size_t *)field = on ? BULK_ABOVE_BYTES : off ? SIZE_MAX : 0;
    *rule = phrase("it must be on, off or always");
    return on || off || strcasecmp(text, "always") == 0;
}

bool value_log_level(const char *text, Bounds bounds, void *field, Phrase *rule) {
    (void)bounds;
    return read_either(text, "info", "warn", field, rule);
}

bool value_rate(const char *text, Bounds bounds, void *field, Phrase *rule) {
    char *end = NULL;
    double rate = strtod(text, &end);
    *(double *)field = rate;
    *rule = phrase("it must be off, or a number from 0.001 to %" PRIu64, bounds.high);
    return strcasecmp(text, "off") == 0 || strcmp(text, "0") == 0 ||
           (!*end && rate >= 0.001 && rate <= (double)bounds.high);
}

/* A browser sends scheme://host[:port] and no more, so anything else could never match. */
static bool is_origin(Item item) {
    const char *host = memmem(item.text, item.size, "://", 3);
    const char *end = item.text + item.size;
    return host && host > item.text && host + 3 < end &&
           host + 3 + strcspn(host + 3, "/?#*, ") >= end;
}

bool value_origins(const char *text, Bounds bounds, void *field, Phrase *rule) {
    (void)bounds;
    *(const char **)field = text;
    *rule = phrase("it must be * or a list of origins such as https://example.com, without paths");
    const bool any = strcmp(text, "*") == 0;
    for (Item item; !any && next_item(&text, ',', &item);) {
        if (!is_origin(item)) {
            return false;
        }
    }
    return true;
}

bool value_permits(const char *text, Bounds bounds, void *field, Phrase *rule) {
    (void)bounds;
    *rule = phrase("it must be a list of %s, or some of them", permit_list().text);
    for (Item item; next_item(&text, ',', &item);) {
        const unsigned permit = permit_named(item);
        if (!permit) {
            return false;
        }
        *(unsigned *)field |= permit;
    }
    return true;
}

bool value_addresses(const char *text, Bounds bounds, void *field, Phrase *rule) {
    (void)bounds;
    *rule =
        phrase("it must be a list of up to %d addresses or ranges such as 10.0.0.0/8", MAX_RANGES);
    for (Item item; next_item(&text, ',', &item);) {
        if (!address_set_add(field, item.text, item.size)) {
            return false;
        }
    }
    return true;
}
