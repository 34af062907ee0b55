#include "tests/inputs/hole_list.h"

#include <stdlib.h>

static void *resized(void *block, size_t count, size_t item_size) {
    block = realloc(block, (count ? count : 1) * item_size);
    if (!block) {
        abort();
    }
    return block;
}

void hole_list_add(HoleList *list, Hole hole) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 64;
        list->holes = resized(list->holes, list->capacity, sizeof(Hole));
    }
    list->holes[list->count++] = hole;
    list->rows = hole.row < list->rows ? list->rows : hole.row + 1;
    list->cols = hole.col < list->cols ? list->cols : hole.col + 1;
}

uint32_t *random_order(uint32_t count, Prng *prng) {
    uint32_t *order = resized(NULL, count, sizeof *order);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = prng_below(prng, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

const char *const GRAPH_ORDER_NAMES[ORDER_COUNT] = {"listed", "reversed", "transposed", "shuffled"};

/* Keeps the first of each hole, in order, with the help of an open-addressed set. */
static void drop_repeats(HoleList *list) {
    const size_t slots = 2 * list->count + 1;
    uint64_t *seen = calloc(slots, sizeof *seen);
    if (!seen) {
        abort();
    }
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const uint64_t key = ((uint64_t)list->holes[i].row << 32 | list->holes[i].col) + 1;
        size_t slot = prng_next(&(Prng){key}) % slots;
        while (seen[slot] && seen[slot] != key) {
            slot = (slot + 1) % slots;
        }
        list->holes[kept] = list->holes[i];
        kept += !seen[slot];
        seen[slot] = key;
    }
    list->count = kept;
    free(seen);
}

static uint32_t *arrangement(uint32_t count, GraphOrder order, Prng *prng) {
    uint32_t *places = random_order(count, prng);
    for (uint32_t i = 0; order != ORDER_SHUFFLED && i < count; i++) {
        places[i] = order == ORDER_REVERSED ? count - 1 - i : i;
    }
    return places;
}

HoleList hole_list_arrange(HoleList listed, GraphOrder order, Prng *prng) {
    drop_repeats(&listed);

    uint32_t *rows = arrangement(listed.rows, order, prng);
    uint32_t *cols = arrangement(listed.cols, order, prng);
    uint32_t *holes = arrangement((uint32_t)listed.count, order, prng);
    HoleList list = {0};
    for (size_t i = 0; i < listed.count; i++) {
        const uint32_t row = rows[listed.holes[holes[i]].row];
        const uint32_t col = cols[listed.holes[holes[i]].col];
        hole_list_add(&list, order == ORDER_TRANSPOSED ? (Hole){col, row} : (Hole){row, col});
    }
    free(rows);
    free(cols);
    free(holes);
    free(listed.holes);
    return list;
}
