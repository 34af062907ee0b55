#include "grid.h"
#include "sides.h"
#include "graph.h"

int main(void) {
    read_grid();
    build_graph();
    int left = 0;
    int right = 0;
    for (int v = 0; v < vertices; v++) {
        if (degree[v] > 0) {
            left += is_left(v);
            right += !is_left(v);
        }
    }
    printf("%d\n", left < right ? left : right);
    return 0;
}
