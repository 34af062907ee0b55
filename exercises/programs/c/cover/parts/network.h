#include "grid.h"
#include "sides.h"
#include "graph.h"
#include "make_ints.h"

/* Arcs come in pairs, so the reverse of arc a is a ^ 1. */
typedef struct {
    int to, next, capacity;
} Arc;

static Arc *arcs;
static int arc_count, source, sink;
static int *first;

static void add_arc(int from, int to) {
    arcs[arc_count] = (Arc){to, first[from], 1};
    first[from] = arc_count++;
    arcs[arc_count] = (Arc){from, first[to], 0};
    first[to] = arc_count++;
}

static void build_network(void) {
    source = vertices;
    sink = vertices + 1;
    first = make_ints(vertices + 2, -1);
    arcs = calloc(2 * vertices + 4 * rows * cols, sizeof *arcs);
    for (int v = 0; v < vertices; v++) {
        if (!is_left(v)) {
            add_arc(v, sink);
            continue;
        }
        add_arc(source, v);
        for (int i = 0; i < degree[v]; i++) {
            add_arc(v, neighbours[v][i]);
        }
    }
}
