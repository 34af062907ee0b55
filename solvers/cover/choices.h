/* All least covers at once, and the way from an attempt to one of them.
 *
 * The least covers form a lattice whose two ends are the cover with the most left vertices and the
 * one with the most right vertices. They agree on what the unmatched vertices force, and take
 * opposite ends of every other matched edge: that is the Dulmage-Mendelsohn decomposition. So a
 * vertex is in every least cover if it is in both, and in none if it is in neither.
 *
 * The graph must have been matched. Each function costs at most four König searches.
 */
#pragma once

#include "solvers/cover/bigraph.h"

/* Sets of vertices, which the context owns. */
typedef struct {
    uint8_t *always;    /* In every least cover. */
    uint8_t *sometimes; /* In some, but not in all. */
} Choices;

bool cover_choices(Context *context, const Bigraph *graph, Choices *choices);

/* A vertex to add is not in the attempt, and one to remove is. */
typedef enum {
    HINT_DONE,           /* The attempt is a least cover. */
    HINT_ADD_FORCED,     /* As HINT_ADD, and the vertex is in every least cover. */
    HINT_ADD,            /* The vertex is in a least cover that holds the attempt. */
    HINT_REMOVE_USELESS, /* It is in no least cover. */
    HINT_REMOVE_CONFLICT /* Some least cover has it, and some has its rival, but none has both. */
} HintKind;

typedef struct {
    HintKind kind;
    Vertex vertex;
    /* The certificate, which the context owns: a least cover that holds the attempt and the vertex
     * to add, or in a conflict the rival. Other kinds need none. */
    const uint8_t *cover;
    Vertex rival; /* In a conflict, another vertex of the attempt. */
} Hint;

/* Removes until the attempt is part of some least cover, and from then on only adds. */
bool cover_hint(Context *context, const Bigraph *graph, const uint8_t *attempt, Hint *hint);
