#include "grid.h"
#include "sides.h"
#include "graph.h"
#include "make_ints.h"

static int *mate;
static int *seen; /* The number of the last search that visited a vertex. */
static int search;

static bool augment(int v) {
    seen[v] = search;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (mate[w] < 0 || (seen[mate[w]] != search && augment(mate[w]))) {
            mate[v] = w;
            mate[w] = v;
            return true;
        }
    }
    return false;
}

int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    seen = make_ints(vertices, -1);
    int answer = 0;
    for (int v = 0; v < vertices; v++) {
        search++;
        if (is_left(v) && augment(v)) {
            answer++;
        }
    }
    printf("%d\n", answer);
    return 0;
}
