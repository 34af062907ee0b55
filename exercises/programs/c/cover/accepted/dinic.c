/* By König's theorem the answer is the size of a maximum matching. That is a maximum flow
 * through arcs of capacity 1, which Dinic's method finds. */
#include "dinic_levels.h"

static int *current, *path;

/* Sends one unit along the levels. Each vertex goes on from the arc at which it last stopped. */
static bool push(void) {
    int depth = 0;
    for (int v = source; v != sink;) {
        int a = current[v];
        if (a < 0 && depth == 0) {
            return false;
        }
        if (a < 0) {
            level[v] = -1;
            v = arcs[path[--depth] ^ 1].to;
        } else if (arcs[a].capacity > 0 && level[arcs[a].to] == level[v] + 1) {
            path[depth++] = a;
            v = arcs[a].to;
        } else {
            current[v] = arcs[a].next;
        }
    }
    while (depth-- > 0) {
        arcs[path[depth]].capacity--;
        arcs[path[depth] ^ 1].capacity++;
    }
    return true;
}

int main(void) {
    read_grid();
    build_graph();
    build_network();
    level = make_ints(vertices + 2, -1);
    queue = make_ints(vertices + 2, 0);
    current = make_ints(vertices + 2, 0);
    path = make_ints(vertices + 2, 0);
    int answer = 0;
    while (find_levels()) {
        memcpy(current, first, (vertices + 2) * sizeof *current);
        while (push()) {
            answer++;
        }
    }
    printf("%d\n", answer);
    return 0;
}
