/* A maximum flow, with one breadth-first search for each unit. Too slow on a large grid, since it
 * searches the whole grid once for each pair. */
#include "network.h"

static int *arrival, *queue;

static bool push_along_shortest_path(void) {
    memset(arrival, -1, (vertices + 2) * sizeof *arrival);
    queue[0] = source;
    for (int done = 0, size = 1; done < size && arrival[sink] < 0; done++) {
        for (int a = first[queue[done]]; a >= 0; a = arcs[a].next) {
            if (arcs[a].capacity > 0 && arcs[a].to != source && arrival[arcs[a].to] < 0) {
                arrival[arcs[a].to] = a;
                queue[size++] = arcs[a].to;
            }
        }
    }
    for (int a = arrival[sink]; a >= 0; a = arrival[arcs[a ^ 1].to]) {
        arcs[a].capacity--;
        arcs[a ^ 1].capacity++;
    }
    return arrival[sink] >= 0;
}

int main(void) {
    read_grid();
    build_graph();
    build_network();
    arrival = make_ints(vertices + 2, -1);
    queue = make_ints(vertices + 2, 0);
    int answer = 0;
    while (push_along_shortest_path()) {
        answer++;
    }
    printf("%d\n", answer);
    return 0;
}
