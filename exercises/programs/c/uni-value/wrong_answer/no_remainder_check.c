/* Counts the steps to the median. Wrong: it never asks whether every cell can reach it. */
#include "grid.h"
#include "steps_to_median.h"

int main(void) {
    read_grid();
    printf("%lld\n", least_steps());
    return 0;
}
