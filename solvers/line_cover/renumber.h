/* A copy of a matched graph with its vertices in breadth-first order, as Cuthill and McKee number a
 * sparse matrix. If the graph is a band whose lines were shuffled, neighbours then lie close
 * together in memory, and a round on the copy misses the cache far less often. */
#pragma once

#include "solvers/line_cover/sparse.h"

typedef struct {
    SparseGraph sparse; /* Its lists do not ascend, and it has no line numbers. */
    Vertex *original;   /* By vertex of the copy. */
} Renumbered;

/* The context owns the copy's arrays. */
bool renumber(Context *context, const SparseGraph *sparse, Renumbered *copy);

/* Gives the graph the matching of its copy. */
bool renumber_undo(Context *context, const Renumbered *copy, SparseGraph *sparse);
