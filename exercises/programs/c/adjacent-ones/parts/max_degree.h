static int max_degree(void) {
    return 4;
}
