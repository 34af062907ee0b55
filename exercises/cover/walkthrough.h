/* The textbook matcher, one augmenting path at a time, for showing rather than for speed: it starts
 * from no pairs and searches breadth first from each left vertex in turn, in O(V · E) in all. */
#pragma once

#include "solvers/cover/bigraph.h"

typedef struct {
    const Bigraph *graph;
    Vertex *mate; /* By vertex, in the matching so far. */
    Vertex *path; /* The last path: left and right vertices alternately, both ends newly matched. */
    uint32_t path_length;

    Vertex next_root;
    Vertex *parent;     /* By right vertex. */
    Vertex *visited_by; /* By right vertex: the root of the last search that met it. */
    Vertex *queue, *around;
} Walkthrough;

bool walkthrough_start(Context *context, const Bigraph *graph, Walkthrough *walkthrough);

/* Finds the next path and augments along it. False once the matching is maximum, or on a halt. */
bool walkthrough_next(Context *context, Walkthrough *walkthrough);
