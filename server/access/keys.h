/* The bearer keys that the operator has handed out. */
#pragma once

#include "api/base/phrase.h"

enum { MAX_KEY_BYTES = 512 };

typedef struct {
    char *padded; /* `count` keys, each filled up with zeros to `width` bytes. */
    size_t count, width;
} Keys;

/* Takes the lines of `path` and the comma-separated `list`; either may be NULL. One that is given
 * must hold a key, or a slip would open the service to all. *error never quotes a key. */
bool keys_load(Keys *keys, const char *path, const char *list, Phrase *error);
void keys_free(Keys *keys);

/* The number, from 1, of the key in an Authorization header, or 0. The time taken does not depend
 * on how much of any key matches. */
size_t keys_identify(const Keys *keys, const char *authorization);
