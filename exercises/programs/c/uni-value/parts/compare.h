static int compare(const void *first, const void *second) {
    long long a = *(const long long *)first;
    long long b = *(const long long *)second;
    return (a > b) - (a < b);
}
