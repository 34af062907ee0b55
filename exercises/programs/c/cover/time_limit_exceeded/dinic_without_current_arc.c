/* Dinic's method. Too slow: each search starts again from every vertex's first arc, and so tries
 * the same dead ends over and over. */
#include "dinic_levels.h"

static bool push(int v) {
    if (v == sink) {
        return true;
    }
    for (int a = first[v]; a >= 0; a = arcs[a].next) {
        if (arcs[a].capacity > 0 && level[arcs[a].to] == level[v] + 1 && push(arcs[a].to)) {
            arcs[a].capacity--;
            arcs[a ^ 1].capacity++;
            return true;
        }
    }
    return false;
}

int main(void) {
    read_grid();
    build_graph();
    build_network();
    level = make_ints(vertices + 2, -1);
    queue = make_ints(vertices + 2, 0);
    int answer = 0;
    while (find_levels()) {
        while (push(source)) {
            answer++;
        }
    }
    printf("%d\n", answer);
    return 0;
}
