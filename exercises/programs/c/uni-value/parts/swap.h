static void swap(int i, int j) {
    long long value = cells[i];
    cells[i] = cells[j];
    cells[j] = value;
}
