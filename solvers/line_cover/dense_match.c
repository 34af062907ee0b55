/* Maximum matching in a matrix of bits, by Hopcroft and Karp's method.
 *
 * A phase sorts the slots into layers by their distance from an unmatched band, up to the first
 * layer that holds an unmatched slot, and then augments along disjoint paths through the layers
 * until none is left.
 *
 * Worst case, for B bands and S slots: O(√B · B · S / 64). Each half of a phase reads a band's
 * words once, since a slot leaves its layer when it is tried. Every phase lengthens the shortest
 * augmenting path, so after √B phases the paths that remain, being disjoint, number at most √B.
 */
#include "solvers/line_cover/dense.h"

#include <string.h>

/* A band on the path being tried, with how far its search has come. */
typedef struct {
    uint32_t band, slot;
    size_t word;
} Frame;

typedef struct {
    DenseGraph *dense;
    Word *unmatched; /* Slots. */
    Word *seen;      /* Slots. */
    Word *layers;    /* A set of slots for each depth; there are at most `bands`. */
    uint32_t *queue;
    Frame *path;
} Matcher;

/* Adds to `layer` the slots of a band that no layer has yet, and queues their mates. Returns
 * whether one of them is unmatched. */
static bool add_to_layer(Matcher *matcher, uint32_t band, Word *layer, size_t *tail) {
    const DenseGraph *dense = matcher->dense;
    Word found = 0;
    for (size_t word = 0; word < dense->words; word++) {
        Word fresh = dense_band(dense, band)[word] & ~matcher->seen[word];
        matcher->seen[word] |= fresh;
        layer[word] |= fresh;
        found |= fresh & matcher->unmatched[word];
        for (fresh &= ~matcher->unmatched[word]; fresh; fresh &= fresh - 1) {
            matcher->queue[(*tail)++] = dense->slot_mate[lowest_slot(word, fresh)];
        }
    }
    return found != 0;
}

/* Returns the number of layers, the last cut down to its unmatched slots; 0 if no path is left. */
static size_t build_layers(Matcher *matcher) {
    const DenseGraph *dense = matcher->dense;
    memset(matcher->seen, 0, dense->words * sizeof(Word));
    size_t tail = 0;
    for (uint32_t band = 0; band < dense->bands; band++) {
        if (dense->band_mate[band] == NO_LINE) {
            matcher->queue[tail++] = band;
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

/* Takes the frame's next slot out of its layer, if the band has one there. */
static bool take_slot(const DenseGraph *dense, Frame *frame, Word *layer) {
    for (const Word *holes = dense_band(dense, frame->band); frame->word < dense->words;
         frame->word++) {
        Word bits = holes[frame->word] & layer[frame->word];
        if (bits) {
            frame->slot = lowest_slot(frame->word, bits);
            layer[frame->word] &= ~slot_bit(frame->slot);
            return true;
        }
    }
    return false;
}

static void augment_from(Matcher *matcher, uint32_t root, size_t layer_count) {
    DenseGraph *dense = matcher->dense;
    Frame *path = matcher->path;
    size_t depth = 0;
    path[0] = (Frame){.band = root};
    while (true) {
        if (!take_slot(dense, &path[depth], matcher->layers + depth * dense->words)) {
            if (depth-- == 0) {
                return;
            }
        } else if (depth + 1 < layer_count) {
            path[depth + 1] = (Frame){.band = dense->slot_mate[path[depth].slot]};
            depth++;
        } else {
            break;
        }
    }
    matcher->unmatched[path[depth].word] &= ~slot_bit(path[depth].slot);
    for (size_t i = 0; i <= depth; i++) {
        dense->band_mate[path[i].band] = path[i].slot;
        dense->slot_mate[path[i].slot] = path[i].band;
    }
    dense->lines.graph.matching_size++;
}

bool dense_graph_match(Context *context, Bigraph *graph) {
    DenseGraph *dense = (DenseGraph *)graph;
    dense->band_mate = context_alloc_filled(context, dense->bands, sizeof(uint32_t), 0xff);
    dense->slot_mate = context_alloc_filled(context, dense->slots, sizeof(uint32_t), 0xff);
    Mark scratch = context_mark(context);
    Matcher matcher = {.dense = dense};
    matcher.unmatched = context_alloc(context, dense->words, sizeof(Word));
    matcher.seen = context_alloc(context, dense->words, sizeof(Word));
    matcher.layers = context_alloc(context, dense->bands * dense->words, sizeof(Word));
    matcher.queue = context_alloc(context, dense->bands, sizeof(uint32_t));
    matcher.path = context_alloc(context, dense->bands, sizeof(Frame));
    if (context->halt) {
        return false;
    }
    memset(matcher.unmatched, 0xff, dense->words * sizeof(Word));
    graph->matching_size = 0;

    for (size_t layer_count = 0; (layer_count = build_layers(&matcher)) > 0;) {
        for (uint32_t band = 0; band < dense->bands; band++) {
            if (dense->band_mate[band] == NO_LINE) {
                augment_from(&matcher, band, layer_count);
            }
        }
        if (!context_spend(context, dense->bands * dense->words)) {
            return false;
        }
    }
    context_rewind(context, scratch);
    return true;
}
