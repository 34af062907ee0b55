/* Who may have how much of --max-memory. The whole policy is here, and budget.h only enforces the
 * limit. Like the scheduler, it has no thread, lock or clock, so a simulation can drive it.
 *
 * - A job that is expected to need much memory starts when that much is free.
 * - An upload is read while it leaves the jobs enough room. Otherwise it is held: we stop reading,
 *   and TCP makes its client wait. A refusal would only bring the same bytes back. Held uploads go
 *   on in turn.
 * - When memory runs short all the same, it is taken back, so that the oldest job always finishes.
 */
#pragma once

#include "server/work/scheduler.h"

/* Up to this size, a body costs so little that it is read whenever there is room for it. */
enum { SHORT_BODY_BYTES = 64 << 10 };

/* Contest-size requests may pass the limit by this much, so that large ones cannot keep them out.
 * They are the jobs in the quick lane, and the uploads for which the second function is true. */
size_t memory_overdraft(size_t limit_bytes);
bool memory_may_overdraw(size_t body_bytes);

/* Whether a task must wait for memory_fits: it is expected to need much, or has run out before. */
bool memory_needs_much(const Scheduler *scheduler, const Task *task, uint64_t now);
bool memory_fits(const Scheduler *scheduler, const Task *task, size_t used_bytes, uint64_t now);

/* The oldest task that has been blocked for a while, or NULL. */
const Task *memory_starved_task(const Scheduler *scheduler, uint64_t now);

typedef enum { STAGE_UPLOADING, STAGE_HELD, STAGE_JOB, STAGE_REPLYING } Stage;
typedef enum { RULING_NONE, RULING_RESUME, RULING_REFUSE, RULING_EVICT } Ruling;

/* A request, with the memory of its body or its reply. */
typedef struct {
    void *owner;
    Stage stage;
    uint32_t client;
    size_t bytes;
    size_t final_bytes; /* What its body takes when it is complete. */
    uint64_t kind;      /* Of the job that a held upload will become. */
    uint64_t age_ns;
    uint64_t moving_ns; /* How long it has been uploading or replying, without the time held. */
    Task *task;         /* In STAGE_JOB. */
    bool is_stalled;
    Ruling ruling;
} Holder;

/* All requests in flight. */
typedef struct {
    Holder *holders, *end;
    size_t used_bytes; /* Of the budget. */
} Ledger;

/* Whether an upload may take more memory. It must be in the ledger, as STAGE_HELD. */
bool memory_admits(const Scheduler *scheduler, const Ledger *ledger, const Holder *upload,
                   uint64_t now);

/* Call it every few milliseconds while an upload is held or a task is starved. It rules which held
 * uploads go on, and who gives up memory that others lack. It sheds a waiting job itself, and the
 * caller carries out the other rulings. It returns the youngest task that is blocked behind a
 * starved one, which must give up its memory and call scheduler_restart; or NULL. */
Task *memory_review(Scheduler *scheduler, Ledger *ledger, uint64_t now);
