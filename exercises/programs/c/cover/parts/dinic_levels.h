#include "network.h"

static int *level, *queue;

static bool find_levels(void) {
    memset(level, -1, (vertices + 2) * sizeof *level);
    level[source] = 0;
    queue[0] = source;
    for (int done = 0, size = 1; done < size; done++) {
        for (int a = first[queue[done]]; a >= 0; a = arcs[a].next) {
            if (arcs[a].capacity > 0 && level[arcs[a].to] < 0) {
                level[arcs[a].to] = level[queue[done]] + 1;
                queue[size++] = arcs[a].to;
            }
        }
    }
    return level[sink] >= 0;
}
