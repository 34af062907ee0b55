/* All the processes below this one, as /proc shows them. The caller is a subreaper, so a process
 * stays below it even if it leaves its session or loses its parent. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

#include "api/base/phrase.h"

typedef struct {
    uint64_t cpu_ms; /* With that of the processes that have ended. */
    uint64_t memory_bytes;
    bool is_busy; /* Some thread is running, or is waiting only for a core. */
} Usage;

Usage descendants_usage(void);

/* The size of a process's main stack, or 0 if the process has gone. */
uint64_t process_stack_bytes(pid_t process);

/* Kills and reaps them all. Returns the name of one that was still alive, or an empty phrase. */
Phrase descendants_kill(void);
