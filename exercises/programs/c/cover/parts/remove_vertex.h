static void remove_vertex(int v) {
    open_edges[v] = 0;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0) {
            open_edges[w]--;
        }
    }
}
