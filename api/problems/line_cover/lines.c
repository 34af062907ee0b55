#include "api/problems/line_cover/lines.h"

#include "api/problems/common/covers.h"
#include "api/reply/json.h"
#include "api/request/grids.h"
#include "solvers/line_cover/ranks.h"

const FieldSpec LINES_MEMBERS[] = {
    [SIDE_LEFT] = {.name = "rows", .kind = FIELD_NUMBERS},
    [SIDE_RIGHT] = {.name = "cols", .kind = FIELD_NUMBERS},
    {0},
};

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
    const Field list = field_member(call, field, LINES_MEMBERS[side].name);
    if (!list.value) {
        return true;
    }
    uint32_t *numbers = NULL;
    Ranks ranks;
    if (!field_numbers(call, &list, limit, &numbers, count) ||
        !ranks_build(call->context, numbers, *count, limit, &ranks)) {
        return false;
    }
    for (Place place = place_of_element(&list.place, 0); place.index < *count; place.index++) {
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
           (read_object(call, field->value, &field->place, LINES_MEMBERS) &&
            read_side(call, field, SIDE_LEFT, size->rows, &lines->rows, &lines->row_count) &&
            read_side(call, field, SIDE_RIGHT, size->cols, &lines->cols, &lines->col_count));
}
