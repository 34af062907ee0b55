/* Sorts and takes the middle. Wrong: it compares the cells as text, as JavaScript does by
 * default, so 10 comes before 9. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"

static int compare_text(const void *first, const void *second) {
    char a[24];
    char b[24];
    snprintf(a, sizeof a, "%lld", *(const long long *)first);
    snprintf(b, sizeof b, "%lld", *(const long long *)second);
    return strcmp(a, b);
}

static long long least_steps(void) {
    qsort(cells, count, sizeof *cells, compare_text);
    return steps_to(cells[count / 2]);
}

#include "main.h"
