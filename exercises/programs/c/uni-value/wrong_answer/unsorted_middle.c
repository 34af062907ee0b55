/* Brings every cell to the middle one. Wrong: it does not sort them first. */
#include "grid.h"
#include "is_possible.h"
#include "steps_to.h"

static long long least_steps(void) {
    return steps_to(cells[count / 2]);
}

#include "main.h"
