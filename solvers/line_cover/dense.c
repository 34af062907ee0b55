#include "solvers/line_cover/dense.h"

#include <assert.h>
#include <string.h>

#include "solvers/base/common.h"

static bool has_hole(const DenseGraph *dense, uint32_t major, uint32_t minor) {
    return dense_major(dense, major)[minor / WORD_BITS] & minor_bit(minor);
}

static Side side(const Bigraph *graph, Vertex vertex) {
    return vertex < ((const LineGraph *)graph)->row_count ? SIDE_LEFT : SIDE_RIGHT;
}

static uint32_t neighbours(const Bigraph *graph, Vertex vertex, Vertex *out) {
    const DenseGraph *dense = (const DenseGraph *)graph;
    uint32_t count = 0;
    if (side(graph, vertex) == dense->major_side) {
        const Word *holes = dense_major(dense, vertex - dense->first_major);
        for (size_t word = 0; word < dense->words; word++) {
            for (Word bits = holes[word]; bits; bits &= bits - 1) {
                out[count++] = dense->first_minor + lowest_minor(word, bits);
            }
        }
        return count;
    }
    for (uint32_t major = 0; major < dense->majors; major++) {
        out[count] = dense->first_major + major;
        count += has_hole(dense, major, vertex - dense->first_minor);
    }
    return count;
}

static Vertex mate(const Bigraph *graph, Vertex vertex) {
    const DenseGraph *dense = (const DenseGraph *)graph;
    bool is_major = side(graph, vertex) == dense->major_side;
    uint32_t line = is_major ? dense->major_mate[vertex - dense->first_major]
                             : dense->minor_mate[vertex - dense->first_minor];
    return line == NO_LINE ? NO_VERTEX
                           : line + (is_major ? dense->first_minor : dense->first_major);
}

/* König's search when majors are favoured. It only ever swaps the ends of a pair, so it needs to
 * know just the majors: `in_cover` starts as the favoured choice, and `queue` is scratch. */
static bool search_from_majors(Context *context, const DenseGraph *dense, uint8_t *in_cover,
                               uint32_t *queue, Word *seen_minors) {
    size_t tail = 0;
    for (uint32_t major = 0; major < dense->majors; major++) {
        if (!in_cover[major]) {
            queue[tail++] = major;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        const Word *holes = dense_major(dense, queue[head]);
        for (size_t word = 0; word < dense->words; word++) {
            for (Word bits = holes[word] & ~seen_minors[word]; bits; bits &= bits - 1) {
                uint32_t major = dense->minor_mate[lowest_minor(word, bits)];
                if (major < dense->majors && in_cover[major]) {
                    in_cover[major] = 0;
                    queue[tail++] = major;
                }
            }
            seen_minors[word] |= holes[word];
        }
        if (!context_spend(context, dense->words)) {
            return false;
        }
    }
    return true;
}

static bool intersects(const DenseGraph *dense, uint32_t major, const Word *minors) {
    Word common = 0;
    for (size_t word = 0; word < dense->words; word++) {
        common |= dense_major(dense, major)[word] & minors[word];
    }
    return common != 0;
}

/* The same when minors are favoured. The unmatched minors, which may be millions, are met all at
 * once; then each minor that leaves the cover is tried against the majors still left out. */
static bool search_from_minors(Context *context, const DenseGraph *dense, uint8_t *in_cover,
                               uint32_t *queue, Word *unmatched) {
    for (uint32_t minor = 0; minor < dense->minors; minor++) {
        unmatched[minor / WORD_BITS] |= dense->minor_mate[minor] == NO_LINE ? minor_bit(minor) : 0;
        if (!context_step(context, minor)) {
            return false;
        }
    }
    /* queue[0..tail) is in the cover, and the rest of the queue is not yet. */
    size_t tail = 0;
    for (uint32_t major = 0; major < dense->majors; major++) {
        in_cover[major] = in_cover[major] || intersects(dense, major, unmatched);
        queue[major] = major;
        if (in_cover[major]) {
            queue[major] = queue[tail];
            queue[tail++] = major;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        uint32_t minor = dense->major_mate[queue[head]];
        if (minor >= dense->minors) {
            continue; /* Only a wrong matching leaves a vertex of the cover without a mate. */
        }
        for (size_t i = tail; i < dense->majors; i++) {
            uint32_t major = queue[i];
            if (has_hole(dense, major, minor)) {
                in_cover[major] = 1;
                queue[i] = queue[tail];
                queue[tail++] = major;
            }
        }
        if (!context_spend(context, dense->majors - tail)) {
            return false;
        }
    }
    return true;
}

static bool least_cover(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover) {
    const DenseGraph *dense = (const DenseGraph *)graph;
    assert(dense->major_mate); /* The graph has been matched. */
    Mark scratch = context_mark(context);
    uint32_t *queue = context_alloc(context, dense->majors, sizeof *queue);
    Word *minors = context_zalloc(context, dense->words, sizeof *minors);
    if (!queue || !minors) {
        return false;
    }
    memset(cover, 0, graph->vertex_count);
    uint8_t *majors_in = cover + dense->first_major;
    bool favour_majors = favoured == dense->major_side;
    for (uint32_t major = 0; major < dense->majors; major++) {
        uint32_t minor = dense->major_mate[major];
        if (minor < dense->minors) {
            Vertex other = favour_majors ? dense->first_minor + minor : dense->first_major + major;
            majors_in[major] = favour_majors != (required && required[other]);
        }
    }
    if (!(favour_majors ? search_from_majors : search_from_minors)(context, dense, majors_in, queue,
                                                                   minors)) {
        return false;
    }
    for (uint32_t major = 0; major < dense->majors; major++) {
        if (dense->major_mate[major] < dense->minors && !majors_in[major]) {
            cover[dense->first_minor + dense->major_mate[major]] = 1;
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

/* Adds one row of the grid to a matrix whose majors are rows. */
static void pack_along(DenseGraph *dense, uint32_t row, const uint8_t *cells, uint8_t hole) {
    Word *holes = dense->holes + row * dense->words;
    uint32_t col = 0;
    for (; col + 8 <= dense->minors; col += 8) {
        holes[col / WORD_BITS] |= (pack_eight(cells + col) ^ (hole ? 0 : 0xff)) << col % WORD_BITS;
    }
    for (; col < dense->minors; col++) {
        holes[col / WORD_BITS] |= cells[col] == hole ? minor_bit(col) : 0;
    }
}

/* Adds one row of the grid to a matrix whose majors are columns. */
static void pack_across(DenseGraph *dense, uint32_t row, const uint8_t *cells, uint8_t hole) {
    Word *holes = dense->holes + row / WORD_BITS;
    const size_t words = dense->words;
    for (size_t col = 0; col < dense->majors; col++) {
        holes[col * words] |= (Word)(cells[col] == hole) << row % WORD_BITS;
    }
}

LineGraph *dense_graph_build(Context *context, const LineCoverInstance *instance) {
    const BitGrid *grid = &instance->grid;
    assert(bit_grid_size(grid) >= 1 && instance->hole <= 1);
    DenseGraph *dense = context_alloc(context, 1, sizeof *dense);
    if (!dense) {
        return NULL;
    }
    bool wide = grid->rows <= grid->cols;
    uint32_t minors = max_u32(grid->rows, grid->cols);
    *dense = (DenseGraph){
        .lines.graph = {.form = &DENSE_FORM,
                        .vertex_count = grid->rows + grid->cols,
                        .max_degree = minors},
        .lines.row_count = grid->rows,
        .major_side = wide ? SIDE_LEFT : SIDE_RIGHT,
        .majors = min_u32(grid->rows, grid->cols),
        .minors = minors,
        .first_major = wide ? 0 : grid->rows,
        .first_minor = wide ? grid->rows : 0,
        .words = ((size_t)minors + WORD_BITS - 1) / WORD_BITS,
    };
    dense->holes = context_zalloc(context, dense->majors * dense->words, sizeof(Word));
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
