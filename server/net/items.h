/* Walks a list such as "a, b,c", as settings and headers have them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *text;
    size_t size;
} Item;

/* Takes the next item that is not empty, without the white space around it. */
bool next_item(const char **list, char separator, Item *item);

/* Ignores case. */
bool item_is(Item item, const char *word);
