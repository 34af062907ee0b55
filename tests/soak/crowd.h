/* Overload: more impatient clients at once than the queue has places. */
#pragma once

#include "tests/soak/visits.h"

/* Prints what became of the requests. True if some were served, and none failed. */
bool crowd_run(unsigned port, size_t requests, uint64_t seed);
