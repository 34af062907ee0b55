/* Times the peers' matchers, each in a process of its own. */
#pragma once

#include "bench/peers.h"
#include "solvers/grid.h"
#include "tests/inputs/graphs.h"

/* Every time is the least of this many runs, ours and the peers' alike. */
enum { RUNS = 3 };

typedef struct {
    const char *who;
    double ms;
    int64_t answer;
} Lap;

double now_ms(void);

/* Ends the program unless the two agree. */
void require_same_answer(const char *instance, Lap ours, Lap theirs);

/* The fastest of the peers, without the time to build its graph. */
Lap race_peers_on_grid(const BitGrid *grid);
Lap race_peers_on_holes(const HoleList *list);
