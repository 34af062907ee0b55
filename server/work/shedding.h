/* Which tasks the scheduler sheds, for its own files. */
#pragma once

#include "server/work/scheduler.h"

bool lane_is_full(Scheduler *scheduler, const Task *task);

/* Whether a task may join the lane that it has been given. If not, it has its refusal. With
 * `is_joining` it does join, and another task may be shed to make room. */
bool shedding_admits(Scheduler *scheduler, Task *task, bool is_joining, uint64_t now);

/* Moves a waiting task to the scheduler's list of shed ones. */
void shedding_drop(Scheduler *scheduler, Task *task, FaultCode code, uint64_t now);

/* Sheds the waiting tasks that can no longer finish in time, and recounts each queue's backlog. */
void shedding_tick(Scheduler *scheduler, uint64_t now);
