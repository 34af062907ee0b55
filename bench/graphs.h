/* Families of bipartite graphs that slow matching algorithms, as lists of holes for line-cover. The
 * benchmarks and the tests share them. */
#pragma once

#include <stddef.h>

#include "solvers/prng.h"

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

typedef struct {
    const char *name;
    void (*build)(HoleList *list, uint32_t size, Prng *prng);
    GraphOrder usual_order; /* The one in which the family is known to do harm. */
    bool saturated;         /* Whether the answer is the smaller of `rows` and `cols`. */
} GraphFamily;

extern const char *const GRAPH_ORDER_NAMES[ORDER_COUNT];
extern const GraphFamily GRAPH_FAMILIES[];
extern const size_t GRAPH_FAMILY_COUNT;

/* There must be one. */
const GraphFamily *graph_family_named(const char *name);

/* A graph with up to about `size` holes, which is at least 100. The caller frees `holes`. Aborts if
 * memory runs out. */
HoleList graph_build(const GraphFamily *family, uint32_t size, GraphOrder order, uint64_t seed);
