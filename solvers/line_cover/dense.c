#include "solvers/line_cover/dense.h"

#include <string.h>

static bool has_hole(const DenseGraph *dense, uint32_t band, uint32_t slot) {
    return dense_band(dense, band)[slot / WORD_BITS] & slot_bit(slot);
}

static Side side(const Bigraph *graph, Vertex vertex) {
    return vertex < ((const LineGraph *)graph)->row_count ? SIDE_LEFT : SIDE_RIGHT;
}

static uint32_t neighbours(const Bigraph *graph, Vertex vertex, Vertex *out) {
    const DenseGraph *dense = (const DenseGraph *)graph;
    uint32_t count = 0;
    if (side(graph, vertex) == dense->band_side) {
        const Word *holes = dense_band(dense, vertex - dense->first_band);
        for (size_t word = 0; word < dense->words; word++) {
            for (Word bits = holes[word]; bits; bits &= bits - 1) {
                out[count++] = dense->first_slot + lowest_slot(word, bits);
            }
        }
        return count;
    }
    for (uint32_t band = 0; band < dense->bands; band++) {
        out[count] = dense->first_band + band;
        count += has_hole(dense, band, vertex - dense->first_slot);
    }
    return count;
}

static Vertex mate(const Bigraph *graph, Vertex vertex) {
    const DenseGraph *dense = (const DenseGraph *)graph;
    bool is_band = side(graph, vertex) == dense->band_side;
    uint32_t line = is_band ? dense->band_mate[vertex - dense->first_band]
                            : dense->slot_mate[vertex - dense->first_slot];
    return line == NO_LINE ? NO_VERTEX : line + (is_band ? dense->first_slot : dense->first_band);
}

/* König's search when bands are favoured. It only ever turns a matched pair round, so it needs to
 * know just the bands: `in_cover` starts as the favoured choice, and `queue` is scratch. */
static bool search_from_bands(Context *context, const DenseGraph *dense, uint8_t *in_cover,
                              uint32_t *queue, Word *seen_slots) {
    size_t tail = 0;
    for (uint32_t band = 0; band < dense->bands; band++) {
        if (!in_cover[band]) {
            queue[tail++] = band;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        const Word *holes = dense_band(dense, queue[head]);
        for (size_t word = 0; word < dense->words; word++) {
            for (Word bits = holes[word] & ~seen_slots[word]; bits; bits &= bits - 1) {
                uint32_t band = dense->slot_mate[lowest_slot(word, bits)];
                if (in_cover[band]) {
                    in_cover[band] = 0;
                    queue[tail++] = band;
                }
            }
            seen_slots[word] |= holes[word];
        }
        if (!context_spend(context, dense->words)) {
            return false;
        }
    }
    return true;
}

static bool meets(const DenseGraph *dense, uint32_t band, const Word *slots) {
    Word common = 0;
    for (size_t word = 0; word < dense->words; word++) {
        common |= dense_band(dense, band)[word] & slots[word];
    }
    return common != 0;
}

/* The same when slots are favoured. The unmatched slots, which may be millions, are met all at
 * once; then each slot that loses its place is tried against the bands still left out. */
static bool search_from_slots(Context *context, const DenseGraph *dense, uint8_t *in_cover,
                              uint32_t *queue, Word *unmatched) {
    for (uint32_t slot = 0; slot < dense->slots; slot++) {
        unmatched[slot / WORD_BITS] |= dense->slot_mate[slot] == NO_LINE ? slot_bit(slot) : 0;
        if (!context_step(context, slot)) {
            return false;
        }
    }
    /* queue[0..tail) is in the cover, and the rest of the queue is not yet. */
    size_t tail = 0;
    for (uint32_t band = 0; band < dense->bands; band++) {
        in_cover[band] = in_cover[band] || meets(dense, band, unmatched);
        queue[band] = band;
        if (in_cover[band]) {
            queue[band] = queue[tail];
            queue[tail++] = band;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        uint32_t slot = dense->band_mate[queue[head]];
        for (size_t i = tail; i < dense->bands; i++) {
            uint32_t band = queue[i];
            if (has_hole(dense, band, slot)) {
                in_cover[band] = 1;
                queue[i] = queue[tail];
                queue[tail++] = band;
            }
        }
        if (!context_spend(context, dense->bands - tail)) {
            return false;
        }
    }
    return true;
}

static bool least_cover(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover) {
    const DenseGraph *dense = (const DenseGraph *)graph;
    Mark scratch = context_mark(context);
    uint32_t *queue = context_alloc(context, dense->bands, sizeof *queue);
    Word *slots = context_zalloc(context, dense->words, sizeof *slots);
    if (!queue || !slots) {
        return false;
    }
    memset(cover, 0, graph->vertex_count);
    uint8_t *bands_in = cover + dense->first_band;
    bool favour_bands = favoured == dense->band_side;
    for (uint32_t band = 0; band < dense->bands; band++) {
        uint32_t slot = dense->band_mate[band];
        if (slot != NO_LINE) {
            Vertex other = favour_bands ? dense->first_slot + slot : dense->first_band + band;
            bands_in[band] = favour_bands != (required && required[other]);
        }
    }
    if (!(favour_bands ? search_from_bands : search_from_slots)(context, dense, bands_in, queue,
                                                                slots)) {
        return false;
    }
    for (uint32_t band = 0; band < dense->bands; band++) {
        if (dense->band_mate[band] != NO_LINE && !bands_in[band]) {
            cover[dense->first_slot + dense->band_mate[band]] = 1;
        }
    }
    context_rewind(context, scratch);
    return true;
}

static const BigraphForm DENSE_FORM = {
    .side = side,
    .neighbours = neighbours,
    .match = dense_graph_match,
    .mate = mate,
    .least_cover = least_cover,
};

/* Eight cells as eight bits: the product gathers the low bit of each byte in its top byte. */
static Word pack_eight(const uint8_t *cells) {
    Word bytes = 0;
    for (int i = 0; i < 8; i++) {
        bytes |= (Word)cells[i] << (8 * i);
    }
    return bytes * UINT64_C(0x0102040810204080) >> 56;
}

/* Adds one row of the grid to a matrix whose bands are rows. */
static void pack_along(DenseGraph *dense, uint32_t row, const uint8_t *cells, uint8_t hole) {
    Word *holes = dense->holes + row * dense->words;
    uint32_t col = 0;
    for (; col + 8 <= dense->slots; col += 8) {
        holes[col / WORD_BITS] |= (pack_eight(cells + col) ^ (hole ? 0 : 0xff)) << col % WORD_BITS;
    }
    for (; col < dense->slots; col++) {
        holes[col / WORD_BITS] |= cells[col] == hole ? slot_bit(col) : 0;
    }
}

/* Adds one row of the grid to a matrix whose bands are columns. */
static void pack_across(DenseGraph *dense, uint32_t row, const uint8_t *cells, uint8_t hole) {
    Word *holes = dense->holes + row / WORD_BITS;
    const size_t words = dense->words;
    for (size_t col = 0; col < dense->bands; col++) {
        holes[col * words] |= (Word)(cells[col] == hole) << row % WORD_BITS;
    }
}

LineGraph *dense_graph_build(Context *context, const LineCoverInstance *instance) {
    const BitGrid *grid = &instance->grid;
    DenseGraph *dense = context_alloc(context, 1, sizeof *dense);
    if (!dense) {
        return NULL;
    }
    bool wide = grid->rows <= grid->cols;
    uint32_t slots = max_u32(grid->rows, grid->cols);
    *dense = (DenseGraph){
        .lines.graph = {.form = &DENSE_FORM,
                        .vertex_count = grid->rows + grid->cols,
                        .max_degree = slots},
        .lines.row_count = grid->rows,
        .band_side = wide ? SIDE_LEFT : SIDE_RIGHT,
        .bands = min_u32(grid->rows, grid->cols),
        .slots = slots,
        .first_band = wide ? 0 : grid->rows,
        .first_slot = wide ? grid->rows : 0,
        .words = ((size_t)slots + WORD_BITS - 1) / WORD_BITS,
    };
    dense->holes = context_zalloc(context, dense->bands * dense->words, sizeof(Word));
    if (!dense->holes) {
        return NULL;
    }
    for (uint32_t row = 0; row < grid->rows; row++) {
        const uint8_t *cells = grid->cells + (size_t)row * grid->cols;
        (wide ? pack_along : pack_across)(dense, row, cells, instance->hole);
        if (!context_spend(context, grid->cols)) {
            return NULL;
        }
    }
    return &dense->lines;
}
