/* Finds an edge that is not yet covered, and tries each of its ends. Too slow: the time doubles
 * with each vertex of the cover. */
#include "grid.h"
#include "graph.h"

static bool *taken;

/* The fewest vertices that cover the edges which are still open, all of them at `v` or later. */
static int least_cover(int v) {
    for (; v < vertices; v++) {
        for (int i = 0; i < degree[v] && !taken[v]; i++) {
            int w = neighbours[v][i];
            if (!taken[w]) {
                taken[v] = true;
                int with_v = least_cover(v);
                taken[v] = false;
                taken[w] = true;
                int with_w = least_cover(v);
                taken[w] = false;
                return 1 + (with_v < with_w ? with_v : with_w);
            }
        }
    }
    return 0;
}

int main(void) {
    read_grid();
    build_graph();
    taken = calloc(vertices, sizeof *taken);
    printf("%d\n", least_cover(0));
    return 0;
}
