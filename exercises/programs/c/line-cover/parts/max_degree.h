static int max_degree(void) {
    return rows > cols ? rows : cols;
}
