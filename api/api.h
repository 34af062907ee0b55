/* The API without sockets: bytes in, and a fault or bytes out. Any thread may call it. */
#pragma once

#include "api/buffer.h"
#include "api/fault.h"

typedef struct Problem Problem;

typedef enum {
    OPERATION_SOLVE,
    OPERATION_CHECK,
    OPERATION_HINT,
    OPERATION_GENERATE,
    OPERATION_BATCH, /* Those before it take a problem, and may be items of a batch. */
    OPERATION_COUNT
} Operation;

/* A set of operations has bit 1 << operation for each. */
enum { ALL_OPERATIONS = (1 << OPERATION_COUNT) - 1 };

typedef struct {
    size_t max_cells;        /* At most GRID_MAX_CELLS. */
    size_t bulk_above_bytes; /* Larger bodies may take the shortcut of json/bulk.h. */
    /* The context enforces these two; they are here for the messages. */
    size_t max_memory_bytes;
    uint64_t solve_timeout_ms;
} ApiLimits;

enum { BULK_ABOVE_BYTES = 1 << 20 };

typedef struct {
    const char *name, *value;
} ApiParameter;

typedef struct {
    Operation operation;
    const Problem *problem; /* NULL for a batch. */
    const ApiLimits *limits;
    unsigned permitted; /* The operations that the items of a batch may use. */
    const char *body;
    size_t body_size;
    const ApiParameter *query;
    size_t query_count;
    const char *content_type; /* May be NULL. */
    bool wants_text;
} ApiRequest;

typedef struct {
    Fault fault;
    Buffer body; /* Empty after a fault. The caller frees it. */
    bool is_text;
    size_t items;           /* In a batch; else 1. */
    size_t internal_errors; /* Results that a verifier refused. */
    uint64_t decode_ns, solve_ns;
} ApiReply;

/* Call it once, before threads start. */
void api_init(void);

/* Leaves nothing allocated but the reply's body. A context that halts gives a fault; the caller can
 * tell HALT_WORK_LIMIT from the context, and run the request again with more. */
void api_execute(Context *context, const ApiRequest *request, ApiReply *reply);

/* The fault that a client is told of when its context halts. */
void api_explain_halt(Halt halt, const ApiLimits *limits, Fault *fault);

const char *api_operation_name(Operation operation);

/* The table of problems. api_problem returns NULL past its end. */
const Problem *api_problem(size_t index);
size_t api_problem_index(const Problem *problem);
const char *api_problem_id(const Problem *problem);

/* Returns NULL, with a fault that lists the problems, if there is none of that id. */
const Problem *api_find_problem(const char *id, size_t size, Fault *fault);

/* Writes a problem's entry in the catalogue, or for NULL the list of problems. */
void api_describe(const Problem *problem, const ApiLimits *limits, Buffer *out);

/* A monotonic clock. */
uint64_t now_ns(void);
