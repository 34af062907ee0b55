int main(void) {
    read_grid();
    build_graph();
    mate = make_ints(vertices, -1);
    level = make_ints(vertices, -1);
    queue = make_ints(vertices, 0);
    int answer = 0;
    while (find_levels()) {
        for (int v = 0; v < vertices; v++) {
            if (is_left(v) && mate[v] < 0 && augment(v)) {
                answer++;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
