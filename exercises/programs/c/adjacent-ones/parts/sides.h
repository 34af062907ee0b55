/* The cells of one chessboard colour are the left side of the graph. */
static bool is_left(int v) {
    return (v / cols + v % cols) % 2 == 0;
}
