/* Pairs each vertex with its first unpaired neighbour. Wrong: without augmenting paths the
 * matching may not be maximum. */
#include "grid.h"
#include "graph.h"

static bool *paired;

int main(void) {
    read_grid();
    build_graph();
    paired = calloc(vertices, sizeof *paired);
    int answer = 0;
    for (int v = 0; v < vertices; v++) {
        for (int i = 0; i < degree[v] && !paired[v]; i++) {
            if (!paired[neighbours[v][i]]) {
                paired[v] = true;
                paired[neighbours[v][i]] = true;
                answer++;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
