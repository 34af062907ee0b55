#include "solvers/line_cover/ranks.h"

#include "solvers/base/common.h"

/* Both methods find each line's number in ranks->rank, and replace it with its rank. */

/* With a table of every line, for when there are not many more lines than the list is long. */
static bool rank_by_table(Context *context, uint32_t length, uint32_t line_count, Ranks *ranks) {
    uint32_t *table = context_zalloc(context, line_count, sizeof *table);
    if (!table) {
        return false;
    }
    for (uint32_t i = 0; i < length; i++) {
        table[ranks->rank[i]]++;
        if (!context_step(context, i)) {
            return false;
        }
    }
    uint32_t count = 0;
    for (uint32_t line = 0; line < line_count; line++) {
        uint32_t uses = table[line];
        ranks->numbers[count] = line;
        ranks->uses[count] = uses;
        table[line] = count;
        count += uses > 0;
        if (!context_step(context, line)) {
            return false;
        }
    }
    ranks->count = count;
    for (uint32_t i = 0; i < length; i++) {
        ranks->rank[i] = table[ranks->rank[i]];
        if (!context_step(context, i)) {
            return false;
        }
    }
    return true;
}

typedef struct {
    uint32_t line, index;
} Entry;

enum { DIGIT_BITS = 8, DIGIT_VALUES = 1 << DIGIT_BITS };

static bool sort_by_digit(Context *context, const Entry *from, Entry *to, uint32_t count,
                          unsigned shift) {
    uint32_t next[DIGIT_VALUES + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        next[(from[i].line >> shift) % DIGIT_VALUES + 1]++;
    }
    for (size_t digit = 1; digit < DIGIT_VALUES; digit++) {
        next[digit] += next[digit - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        to[next[(from[i].line >> shift) % DIGIT_VALUES]++] = from[i];
        if (!context_step(context, i)) {
            return false;
        }
    }
    return true;
}

/* With a radix sort, which unlike a hash table has no bad input. */
static bool rank_by_sorting(Context *context, uint32_t length, uint32_t line_count, Ranks *ranks) {
    Entry *entries = context_alloc(context, length, sizeof *entries);
    Entry *spare = context_alloc(context, length, sizeof *spare);
    if (!entries || !spare) {
        return false;
    }
    for (uint32_t i = 0; i < length; i++) {
        entries[i] = (Entry){.line = ranks->rank[i], .index = i};
        if (!context_step(context, i)) {
            return false;
        }
    }
    for (unsigned shift = 0; shift < 32 && line_count >> shift; shift += DIGIT_BITS) {
        if (!sort_by_digit(context, entries, spare, length, shift)) {
            return false;
        }
        Entry *sorted = spare;
        spare = entries;
        entries = sorted;
    }
    for (uint32_t i = 0; i < length; i++) {
        if (i == 0 || entries[i].line != entries[i - 1].line) {
            ranks->numbers[ranks->count] = entries[i].line;
            ranks->uses[ranks->count++] = 0;
        }
        ranks->uses[ranks->count - 1]++;
        ranks->rank[entries[i].index] = ranks->count - 1;
        if (!context_step(context, i)) {
            return false;
        }
    }
    return true;
}

bool ranks_build(Context *context, uint32_t *list, uint32_t length, uint32_t line_count,
                 Ranks *ranks) {
    const size_t room = (size_t)min_u32(length, line_count) + 1;
    ranks->count = 0;
    ranks->rank = list;
    ranks->numbers = context_alloc(context, room, sizeof(uint32_t));
    ranks->uses = context_alloc(context, room, sizeof(uint32_t));
    if (!list || !ranks->numbers || !ranks->uses) {
        return false;
    }
    Mark scratch = context_mark(context);
    bool few_lines = line_count / 4 <= length;
    if (!(few_lines ? rank_by_table : rank_by_sorting)(context, length, line_count, ranks)) {
        return false;
    }
    context_rewind(context, scratch);
    return true;
}

void ranks_free(Context *context, const Ranks *ranks) {
    context_free(context, ranks->rank);
    context_free(context, ranks->numbers);
    context_free(context, ranks->uses);
}
