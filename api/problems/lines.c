#include "api/problems/lines.h"

#include "api/json/write.h"
#include "api/problems/covers.h"
#include "solvers/line_cover/ranks.h"

Phrase line_name(Side side, uint32_t number) {
    return phrase("%s %u", side == SIDE_LEFT ? "row" : "column", number);
}

void put_lines(Buffer *out, const char *key, const Lines *lines) {
    put_open(out, key, '{');
    put_numbers(out, "rows", lines->rows, lines->row_count);
    put_numbers(out, "cols", lines->cols, lines->col_count);
    put_close(out, '}');
}

/* Reads one of the two lists, which may be absent, and sorts it. */
static bool read_side(Call *call, const Field *field, Side side, uint32_t limit, uint32_t **sorted,
                      uint32_t *count) {
    Place list_place = {.parent = &field->place, .name = side == SIDE_LEFT ? "rows" : "cols"};
    const cJSON *list = cJSON_GetObjectItemCaseSensitive(field->value, list_place.name);
    if (!list) {
        return true;
    }
    if (!cJSON_IsArray(list)) {
        return refuse_value(call, list, &list_place, "it must be an array of numbers");
    }
    *count = (uint32_t)cJSON_GetArraySize(list);
    uint32_t *numbers = context_alloc(call->context, *count, sizeof *numbers);
    Place place = place_of_element(&list_place, 0);
    for (const cJSON *item = list->child; item; item = item->next, place.index++) {
        int64_t number = 0;
        if (!context_spend(call->context, 1) ||
            !read_integer(call, item, &place, 0, limit - 1, &number)) {
            return false;
        }
        numbers[place.index] = (uint32_t)number;
    }
    Ranks ranks;
    if (!ranks_build(call->context, numbers, *count, limit, &ranks)) {
        return false;
    }
    for (place.index = 0; place.index < *count; place.index++) {
        /* A line's count of uses is cleared when it is first met. */
        uint32_t rank = ranks.rank[place.index];
        if (ranks.uses[rank] == 0) {
            return refuse_repeat(call, &place, line_name(side, ranks.numbers[rank]).text);
        }
        ranks.uses[rank] = 0;
    }
    *sorted = ranks.numbers;
    return true;
}

bool field_lines(Call *call, const Field *field, const BitGrid *size, Lines *lines) {
    *lines = (Lines){0};
    return !field ||
           (read_object(call, field->value, &field->place, (Names){"rows", "cols", NULL}) &&
            read_side(call, field, SIDE_LEFT, size->rows, &lines->rows, &lines->row_count) &&
            read_side(call, field, SIDE_RIGHT, size->cols, &lines->cols, &lines->col_count));
}
