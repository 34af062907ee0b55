static bool *seen;
static int *queue;

/* Leaves the vertices of the component in `queue`, and returns their number. */
static int find_component(int start) {
    int size = 1;
    queue[0] = start;
    seen[start] = true;
    for (int done = 0; done < size; done++) {
        int v = queue[done];
        for (int i = 0; i < degree[v]; i++) {
            if (!seen[neighbours[v][i]]) {
                seen[neighbours[v][i]] = true;
                queue[size++] = neighbours[v][i];
            }
        }
    }
    return size;
}
