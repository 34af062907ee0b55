/* Families of bipartite graphs that slow matching algorithms, as lists of holes for line-cover. The
 * benchmarks and the tests share them. */
#pragma once

#include "tests/inputs/hole_list.h"

typedef struct {
    const char *name;
    void (*build)(HoleList *list, uint32_t size, Prng *prng);
    GraphOrder usual_order; /* The one in which the family is known to do harm. */
    bool saturated;         /* Whether the answer is the smaller of `rows` and `cols`. */
} GraphFamily;

extern const GraphFamily GRAPH_FAMILIES[];
extern const size_t GRAPH_FAMILY_COUNT;

/* There must be one. */
const GraphFamily *graph_family_named(const char *name);

/* A graph with up to about `size` holes, which is at least 100. The caller frees `holes`. Aborts if
 * memory runs out. */
HoleList graph_build(const GraphFamily *family, uint32_t size, GraphOrder order, uint64_t seed);
