/* A growing list of holes, and the orders that it can be put in. All abort if memory runs out. */
#pragma once

#include <stddef.h>

#include "solvers/base/prng.h"

typedef struct {
    uint32_t row, col;
} Hole;

typedef struct {
    uint32_t rows, cols;
    Hole *holes; /* None is repeated. */
    size_t count, capacity;
} HoleList;

/* A matcher's luck depends on the order in which it meets lines and holes. */
typedef enum {
    ORDER_LISTED,
    ORDER_REVERSED,   /* Rows, columns and holes each run backwards. */
    ORDER_TRANSPOSED, /* Rows and columns swap. */
    ORDER_SHUFFLED,   /* Rows, columns and holes are each permuted at random. */
    ORDER_COUNT
} GraphOrder;

extern const char *const GRAPH_ORDER_NAMES[ORDER_COUNT];

/* The grid grows to hold it. */
void hole_list_add(HoleList *list, Hole hole);

/* Frees `listed`, and returns its holes in the order, without repeats. */
HoleList hole_list_arrange(HoleList listed, GraphOrder order, Prng *prng);

/* The numbers below `count`, for the caller to free. */
uint32_t *random_order(uint32_t count, Prng *prng);
