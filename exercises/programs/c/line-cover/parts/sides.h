/* The rows are the left side of the graph. */
static bool is_left(int v) {
    return v < rows;
}
