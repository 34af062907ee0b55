#include "grid.h"
#include "is_possible.h"
#include "steps_to_median.h"
#include "main.h"
