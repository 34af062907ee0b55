/* By König's theorem the answer is the size of a maximum matching. Each phase runs one breadth-
 * first search from all unmatched left vertices together, until a phase gains nothing. */
#include "grid.h"
#include "sides.h"
#include "graph.h"
#include "make_ints.h"

static int *mate, *parent, *root, *queue;

/* Grows a tree from every unmatched left vertex at once. A tree that reaches an unmatched right
 * vertex flips its path and stops. Returns the number of such trees. */
static int grow_forest(void) {
    int size = 0;
    for (int v = 0; v < vertices; v++) {
        parent[v] = -1;
        root[v] = v;
        if (is_left(v) && mate[v] < 0) {
            queue[size++] = v;
        }
    }
    int gained = 0;
    for (int done = 0; done < size; done++) {
        int v = queue[done];
        for (int i = 0; i < degree[v] && mate[root[v]] < 0; i++) {
            int w = neighbours[v][i];
            if (parent[w] >= 0) {
                continue;
            }
            parent[w] = v;
            if (mate[w] >= 0) {
                root[mate[w]] = root[v];
                queue[size++] = mate[w];
                continue;
            }
            while (w >= 0) {
                int former = mate[parent[w]];
                mate[w] = parent[w];
                mate[parent[w]] = w;
                w = former;
            }
            gained++;
        }
    }
    return gained;
}

int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    parent = make_ints(vertices, -1);
    root = make_ints(vertices, -1);
    queue = make_ints(vertices, 0);
    int answer = 0;
    for (int gained = grow_forest(); gained > 0; gained = grow_forest()) {
        answer += gained;
    }
    printf("%d\n", answer);
    return 0;
}
