/* What the container, or else the machine, lets this process use. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t cpus; /* A quota of 1.5 counts as 2. */
    uint64_t memory_bytes;
} Machine;

/* Reads the limits of cgroup v2 and v1, those of enclosing groups too. `root` goes before /proc and
 * /sys: it is "" except in tests. */
Machine machine_inspect(const char *root);
