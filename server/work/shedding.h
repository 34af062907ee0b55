/* Which tasks the scheduler sheds, for its own files. */
#pragma once

#include "server/work/scheduler.h"

bool lane_is_full(const Scheduler *scheduler, const Task *task);

/* Whether a task, which has its lane, may join it. If not, it has its refusal. With `may_displace`,
 * the task that must make way for it is shed. */
bool shedding_admits(Scheduler *scheduler, Task *task, bool may_displace, uint64_t now);

/* Sheds the waiting tasks that can no longer finish in time. */
void shed_late_tasks(Scheduler *scheduler, uint64_t now);

/* Sheds one waiting task, if their bodies leave no room for `wanted_bytes`. */
void shed_for_memory(Scheduler *scheduler, size_t wanted_bytes, uint64_t now);
