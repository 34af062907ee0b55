static long long low, high;

static void find_extremes(void) {
    low = cells[0];
    high = cells[0];
    for (int i = 1; i < count; i++) {
        low = cells[i] < low ? cells[i] : low;
        high = cells[i] > high ? cells[i] : high;
    }
}
