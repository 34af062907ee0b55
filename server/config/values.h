/* The kinds of value that a setting can have. */
#pragma once

#include "api/base/phrase.h"
#include "solvers/base/common.h"

typedef struct {
    uint64_t low, high;
} Bounds;

/* Stores the value of `text` in `field`, or else says in *rule what the text must be. */
typedef bool ValueReader(const char *text, Bounds bounds, void *field, Phrase *rule);

ValueReader value_text;        /* const char * */
ValueReader value_count;       /* uint64_t */
ValueReader value_size;        /* uint64_t, with K, M or G */
ValueReader value_bulk_decode; /* size_t: the largest JSON body that cJSON decodes whole */
ValueReader value_log_level;   /* bool: whether requests are logged */
ValueReader value_rate;        /* double */
ValueReader value_origins;     /* const char * */
ValueReader value_permits;     /* unsigned */
ValueReader value_addresses;   /* AddressSet */
