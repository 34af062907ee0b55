/* Bodies for the solve routes, and whole requests timed over loopback. The caller frees a body. */
#pragma once

#include "bench/race.h"

char *body_of_row_strings(const BitGrid *grid);
char *body_of_arrays(const BitGrid *grid);
char *body_of_holes(const HoleList *list);

/* Cells from 1 to 10,000 that all leave the same remainder, as contests have them. */
char *body_of_values(uint32_t side, uint64_t seed);

/* A request that takes this long is not repeated. */
enum { SLOW_MS = 2500 };

/* From the first byte sent to the last byte of the reply, on a connection that is open. One that
 * misses the service's deadline takes INFINITY. */
Lap time_request(const char *who, unsigned port, const char *problem, const char *query,
                 const char *body);
