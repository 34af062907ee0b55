#include "server/net/items.h"

#include <ctype.h>
#include <string.h>

bool next_item(const char **list, char separator, Item *item) {
    const char *start = *list;
    while (*start == separator || isspace((unsigned char)*start)) {
        start++;
    }
    const char *end = *list = strchrnul(start, separator);
    while (end > start && isspace((unsigned char)end[-1])) {
        end--;
    }
    *item = (Item){.text = start, .size = (size_t)(end - start)};
    return item->size > 0;
}

bool item_is(Item item, const char *word) {
    return strlen(word) == item.size && strncasecmp(item.text, word, item.size) == 0;
}
