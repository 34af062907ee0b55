/* Takes the neighbour of a leaf while there is one, and otherwise the vertex with the most
 * neighbours left. Wrong: the first rule is safe, but the second is a guess. */
#include "open_edges.h"
#include "max_degree.h"

static int *leaves;
static int leaf_count;

static void remove_vertex(int v) {
    open_edges[v] = 0;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0 && --open_edges[w] == 1) {
            leaves[leaf_count++] = w;
        }
    }
}

/* Takes the neighbour of each leaf, which is always safe, and counts them. */
static int remove_leaves(void) {
    int count = 0;
    while (leaf_count > 0) {
        int leaf = leaves[--leaf_count];
        for (int i = 0; i < degree[leaf] && open_edges[leaf] == 1; i++) {
            if (open_edges[neighbours[leaf][i]] > 0) {
                remove_vertex(neighbours[leaf][i]);
                count++;
            }
        }
    }
    return count;
}

int main(void) {
    read_grid();
    build_graph();
    open_all_edges();
    leaves = calloc(vertices, sizeof *leaves);
    for (int v = 0; v < vertices; v++) {
        if (degree[v] == 1) {
            leaves[leaf_count++] = v;
        }
    }
    int answer = remove_leaves();
    for (int most = max_degree(); most > 1; most--) {
        for (int v = 0; v < vertices; v++) {
            if (open_edges[v] == most) {
                remove_vertex(v);
                answer += 1 + remove_leaves();
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
