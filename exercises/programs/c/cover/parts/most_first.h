#include "open_edges.h"
#include "remove_vertex.h"
#include "max_degree.h"

int main(void) {
    read_grid();
    build_graph();
    open_all_edges();
    int answer = 0;
    for (int most = max_degree(); most > 0; most--) {
        for (int v = 0; v < vertices; v++) {
            if (open_edges[v] == most) {
                remove_vertex(v);
                answer++;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
