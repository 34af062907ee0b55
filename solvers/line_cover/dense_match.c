/* Maximum matching in a matrix of bits, by Hopcroft and Karp's method.
 *
 * A phase sorts the minors into layers by their distance from an unmatched major, up to the first
 * layer that holds an unmatched minor, and then augments along disjoint paths through the layers
 * until none is left.
 *
 * Worst case, for m majors and n minors: O(√m · m · n / 64). Each half of a phase reads a major's
 * words once, since a minor leaves its layer when it is tried. Every phase lengthens the shortest
 * augmenting path, so after √m phases the paths that remain, being disjoint, number at most √m.
 */
#include "solvers/line_cover/dense.h"

#include <string.h>

/* A major on the path being tried, with how far its search has come. */
typedef struct {
    uint32_t major, minor;
    size_t word;
} Frame;

typedef struct {
    DenseGraph *dense;
    Word *unmatched; /* Minors. */
    Word *seen;      /* Minors. */
    Word *layers;    /* A set of minors for each depth; there are at most `majors`. */
    uint32_t *queue;
    Frame *path;
} Matcher;

/* Adds to `layer` the minors of a major that no layer has yet, and queues their mates. Returns
 * whether one of them is unmatched. */
static bool add_to_layer(Matcher *matcher, uint32_t major, Word *layer, size_t *tail) {
    const DenseGraph *dense = matcher->dense;
    Word found = 0;
    for (size_t word = 0; word < dense->words; word++) {
        Word fresh = dense_major(dense, major)[word] & ~matcher->seen[word];
        matcher->seen[word] |= fresh;
        layer[word] |= fresh;
        found |= fresh & matcher->unmatched[word];
        for (fresh &= ~matcher->unmatched[word]; fresh; fresh &= fresh - 1) {
            matcher->queue[(*tail)++] = dense->minor_mate[lowest_minor(word, fresh)];
        }
    }
    return found != 0;
}

/* Returns the number of layers, the last cut down to its unmatched minors; 0 if no path is left. */
static size_t build_layers(Matcher *matcher) {
    const DenseGraph *dense = matcher->dense;
    memset(matcher->seen, 0, dense->words * sizeof(Word));
    size_t tail = 0;
    for (uint32_t major = 0; major < dense->majors; major++) {
        if (dense->major_mate[major] == NO_LINE) {
            matcher->queue[tail++] = major;
        }
    }
    for (size_t head = 0, depth = 0; head < tail; depth++) {
        Word *layer =
            memset(matcher->layers + depth * dense->words, 0, dense->words * sizeof(Word));
        bool found = false;
        for (size_t end = tail; head < end; head++) {
            found |= add_to_layer(matcher, matcher->queue[head], layer, &tail);
        }
        if (found) {
            for (size_t word = 0; word < dense->words; word++) {
                layer[word] &= matcher->unmatched[word];
            }
            return depth + 1;
        }
    }
    return 0;
}

/* Takes the frame's next minor out of its layer, if the major has one there. */
static bool take_minor(const DenseGraph *dense, Frame *frame, Word *layer) {
    for (const Word *holes = dense_major(dense, frame->major); frame->word < dense->words;
         frame->word++) {
        Word bits = holes[frame->word] & layer[frame->word];
        if (bits) {
            frame->minor = lowest_minor(frame->word, bits);
            layer[frame->word] &= ~minor_bit(frame->minor);
            return true;
        }
    }
    return false;
}

static void augment_from(Matcher *matcher, uint32_t root, size_t layer_count) {
    DenseGraph *dense = matcher->dense;
    Frame *path = matcher->path;
    size_t depth = 0;
    path[0] = (Frame){.major = root};
    while (true) {
        if (!take_minor(dense, &path[depth], matcher->layers + depth * dense->words)) {
            if (depth-- == 0) {
                return;
            }
        } else if (depth + 1 < layer_count) {
            path[depth + 1] = (Frame){.major = dense->minor_mate[path[depth].minor]};
            depth++;
        } else {
            break;
        }
    }
    matcher->unmatched[path[depth].word] &= ~minor_bit(path[depth].minor);
    for (size_t i = 0; i <= depth; i++) {
        dense->major_mate[path[i].major] = path[i].minor;
        dense->minor_mate[path[i].minor] = path[i].major;
    }
    dense->lines.graph.matching_size++;
}

bool dense_graph_match(Context *context, Bigraph *graph) {
    DenseGraph *dense = (DenseGraph *)graph;
    dense->major_mate = context_alloc_filled(context, dense->majors, sizeof(uint32_t), 0xff);
    dense->minor_mate = context_alloc_filled(context, dense->minors, sizeof(uint32_t), 0xff);
    Mark scratch = context_mark(context);
    Matcher matcher = {.dense = dense};
    matcher.unmatched = context_alloc(context, dense->words, sizeof(Word));
    matcher.seen = context_alloc(context, dense->words, sizeof(Word));
    matcher.layers = context_alloc(context, dense->majors * dense->words, sizeof(Word));
    matcher.queue = context_alloc(context, dense->majors, sizeof(uint32_t));
    matcher.path = context_alloc(context, dense->majors, sizeof(Frame));
    if (context->halt) {
        return false;
    }
    memset(matcher.unmatched, 0xff, dense->words * sizeof(Word));
    graph->matching_size = 0;

    for (size_t layer_count = 0; (layer_count = build_layers(&matcher)) > 0;) {
        for (uint32_t major = 0; major < dense->majors; major++) {
            if (dense->major_mate[major] == NO_LINE) {
                augment_from(&matcher, major, layer_count);
            }
        }
        if (!context_spend(context, dense->majors * dense->words)) {
            return false;
        }
    }
    context_rewind(context, scratch);
    return true;
}
