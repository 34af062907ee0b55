static int neighbour_with_fewest(int v) {
    int best = -1;
    for (int i = 0; i < degree[v]; i++) {
        int w = neighbours[v][i];
        if (open_edges[w] > 0 && (best < 0 || open_edges[w] < open_edges[best])) {
            best = w;
        }
    }
    return best;
}

int main(void) {
    read_grid();
    build_graph();
    open_all_edges();
    int answer = 0;
    for (int v = vertex_with_fewest(); v >= 0; v = vertex_with_fewest()) {
        int w = neighbour_with_fewest(v);
        remove_vertex(v);
        remove_vertex(w);
        answer++;
    }
    printf("%d\n", answer);
    return 0;
}
