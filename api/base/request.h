/* A request to the API and its reply, whatever carries them. */
#pragma once

#include "api/base/buffer.h"
#include "api/base/fault.h"

/* Rows of the two tables, in api/operations/ and api/problems/. Nothing below those looks inside.
 */
typedef struct Operation Operation;
typedef struct Problem Problem;

enum { MAX_KEYED = 15 };

typedef struct {
    size_t max_cells;        /* At most GRID_MAX_CELLS. */
    size_t bulk_above_bytes; /* In larger JSON bodies, the bulk reader takes the plain arrays. */
    /* The context enforces these two; they are here for the messages. */
    size_t max_memory_bytes;
    uint64_t solve_timeout_ms;
    const char *needs_key[MAX_KEYED + 1]; /* Names for the catalogue, and then NULL. */
} ApiLimits;

enum { BULK_ABOVE_BYTES = 1 << 20 };

typedef struct {
    const char *name, *value;
} ApiParameter;

typedef struct {
    const Operation *operation;
    const Problem *problem; /* NULL if the operation takes none. */
    const ApiLimits *limits;
    unsigned permitted; /* The set of operations that the items of a batch may use. */
    const char *body;
    size_t body_size;
    const ApiParameter *query;
    size_t query_count;
    const char *content_type; /* May be NULL. */
    bool wants_text;
    bool from_command_line; /* Then advice names flags, and not the query or curl. */
} ApiRequest;

typedef struct {
    Fault fault;
    Buffer body; /* Empty after a fault. The caller frees it. */
    bool is_text;
    bool is_incorrect;      /* `check` has found a submission wrong. */
    size_t items;           /* In a batch; else 1. */
    size_t cells;           /* Of the largest instance so far. It is set before that is solved. */
    size_t internal_errors; /* Results that a verifier refused. */
    uint64_t decode_ns, solve_ns;
} ApiReply;

/* The fault that a client is told of when its context halts. */
void explain_halt(Halt halt, const ApiLimits *limits, Fault *fault);
