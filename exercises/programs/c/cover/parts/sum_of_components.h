int main(void) {
    read_grid();
    build_graph();
    seen = calloc(vertices, sizeof *seen);
    queue = calloc(vertices, sizeof *queue);
    int answer = 0;
    for (int v = 0; v < vertices; v++) {
        if (!seen[v]) {
            answer += solve_component(v);
        }
    }
    printf("%d\n", answer);
    return 0;
}
