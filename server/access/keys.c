#include "server/access/keys.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/net/items.h"

typedef struct {
    const char *name, *text;
    char separator;
} Source;

static bool is_key(Item item) {
    for (size_t i = 0; i < item.size; i++) {
        if ((unsigned char)item.text[i] <= ' ' || (unsigned char)item.text[i] > '~') {
            return false;
        }
    }
    return item.size <= MAX_KEY_BYTES;
}

/* It runs twice: first to count and measure the keys, and then, with `padded`, to copy them. */
static bool add_keys(Keys *keys, Source source, Phrase *error) {
    const size_t before = keys->count;
    for (Item key; source.text && next_item(&source.text, source.separator, &key);) {
        if (source.separator == '\n' && key.text[0] == '#') {
            continue;
        }
        if (!is_key(key)) {
            *error =
                phrase("key %zu of %s must be at most %d visible ASCII characters, without spaces",
                       keys->count - before + 1, source.name, MAX_KEY_BYTES);
            return false;
        }
        keys->width = key.size > keys->width ? key.size : keys->width;
        if (keys->padded) {
            memcpy(keys->padded + keys->count * keys->width, key.text, key.size);
        }
        keys->count++;
    }
    *error = phrase("%s holds no key", source.name);
    return !source.text || keys->count > before;
}

static bool read_file(const char *path, char **text, Phrase *error) {
    size_t room = 0;
    FILE *file = fopen(path, "re");
    bool has_text = file && getdelim(text, &room, '\0', file) > 0;
    bool failed = !file || ferror(file);
    *error = failed ? phrase("cannot read --api-keys-file %s: %s", path, strerror(errno))
                    : phrase("--api-keys-file holds no key, or is not plain text");
    bool is_whole = has_text && feof(file);
    if (file) {
        fclose(file);
    }
    return is_whole && !failed;
}

static bool load_sources(Keys *keys, Source file, Source list, Phrase *error) {
    if (!add_keys(keys, file, error) || !add_keys(keys, list, error)) {
        return false;
    }
    if (keys->count == 0 || keys->width == 0) {
        return true;
    }
    keys->padded = calloc(keys->count, keys->width);
    keys->count = 0;
    *error = phrase("there is no memory for the keys");
    return keys->padded && add_keys(keys, file, error) && add_keys(keys, list, error);
}

bool keys_load(Keys *keys, const char *path, const char *list, Phrase *error) {
    *keys = (Keys){0};
    char *text = NULL;
    bool loaded = !path || read_file(path, &text, error);
    if (loaded) {
        const char *lines = text && strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
        loaded = load_sources(keys, (Source){"--api-keys-file", lines, '\n'},
                              (Source){"GRIDSOLVE_API_KEYS", list, ','}, error);
    }
    free(text);
    return loaded;
}

void keys_free(Keys *keys) {
    free(keys->padded);
    *keys = (Keys){0};
}

size_t keys_identify(const Keys *keys, const char *authorization) {
    Item scheme;
    Item token;
    if (!authorization || !next_item(&authorization, ' ', &scheme) || !item_is(scheme, "Bearer") ||
        !next_item(&authorization, '\n', &token) || token.size > MAX_KEY_BYTES) {
        return 0;
    }
    char offered[MAX_KEY_BYTES + 1] = {0};
    memcpy(offered, token.text, token.size);
    size_t found = 0;
    for (size_t key = 0; key < keys->count; key++) {
        /* Volatile, so that the compiler cannot end the loop at the first difference. */
        const volatile char *known = keys->padded + key * keys->width;
        unsigned difference = (unsigned char)offered[keys->width];
        for (size_t i = 0; i < keys->width; i++) {
            difference |= (unsigned char)(offered[i] ^ known[i]);
        }
        found = difference == 0 ? key + 1 : found;
    }
    return found;
}
