static int *mate, *level, *queue;

/* Numbers the left vertices by their distance from an unmatched one, and tells whether there is an
 * augmenting path. */
static bool find_levels(void) {
    int size = 0;
    for (int v = 0; v < vertices; v++) {
        level[v] = is_left(v) && mate[v] < 0 ? 0 : -1;
        if (level[v] == 0) {
            queue[size++] = v;
        }
    }
    bool found = false;
    for (int done = 0; done < size; done++) {
        int v = queue[done];
        for (int i = 0; i < degree[v]; i++) {
            int next = mate[neighbours[v][i]];
            if (next < 0) {
                found = true;
            } else if (level[next] < 0) {
                level[next] = level[v] + 1;
                queue[size++] = next;
            }
        }
    }
    return found;
}
