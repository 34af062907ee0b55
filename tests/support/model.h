/* The two cover problems as a plain list of edges, with slow and obvious methods to hold the real
 * ones against. Nothing here calls the solvers. */
#pragma once

#include <stdbool.h>

#include "solvers/grid.h"

typedef struct {
    uint32_t left, right;
} Edge;

/* A vertex is a cell's index, or else a row, or the number of rows plus a column. */
typedef struct {
    uint32_t vertex_count;
    uint8_t *is_left;
    Edge *edges; /* Ascending by left end, then by right end. */
    size_t edge_count;
} Model;

Model model_of_ones(const BitGrid *grid);
Model model_of_holes(uint32_t rows, uint32_t cols, const Cell *holes, size_t count);
Model model_of_floor(const BitGrid *grid, uint8_t hole);
void model_free(Model *model);

bool model_has_edge(const Model *model, uint32_t a, uint32_t b);

/* The least cover with the most left vertices, a byte for each vertex, for the caller to free. It
 * is found by augmenting paths, and is fast enough for some ten thousand edges. */
uint8_t *model_canonical_cover(const Model *model, uint32_t *size);

/* The catalogue's wrong methods, word for word. */
uint32_t model_greedy_cover(const Model *model);
uint32_t model_first_come_matching(const Model *model);

/* Brute force, for up to 32 vertices. A set has a bit for each. */
typedef uint32_t Set;

enum { MAX_OPTIMA = 1024 };

typedef struct {
    uint32_t size;
    Set covers[MAX_OPTIMA]; /* Every least cover. */
    size_t count;
    Set canonical;
    Set in_all, in_some; /* Their intersection and their union. */
} Optima;

static inline Set set_of(uint32_t vertex) {
    return (Set)1 << vertex;
}

static inline uint32_t set_size(Set set) {
    return (uint32_t)__builtin_popcount(set);
}

bool model_is_cover(const Model *model, Set set);
void model_optima(const Model *model, Optima *optima);

/* Whether some least cover holds the whole set. */
bool optima_extend(const Optima *optima, Set set);
