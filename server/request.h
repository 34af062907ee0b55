/* One request, from its first line to the end of its reply. It lies inside its connection, so it
 * can be refused without allocating anything. */
#pragma once

#include "server/budget.h"
#include "server/headers.h"
#include "server/limiter.h"
#include "server/pool.h"
#include "server/routes.h"

#define NS_PER_MS UINT64_C(1000000)

typedef enum {
    STAGE_NONE,
    STAGE_HEADERS,
    STAGE_BODY,
    STAGE_COMPLETE, /* All has come, and it needs a worker. */
    STAGE_JOB,      /* It has been given to the pool, and may have come back. */
    STAGE_REPLIED,
} Stage;

/* Why a request got no result. It is the FaultCode, or one of these where that says too little. */
typedef enum {
    CAUSE_QUEUE_FULL = FAULT_CODE_COUNT,
    CAUSE_TOO_MANY_CONNECTIONS,
    CAUSE_REQUEST_TIMEOUT,
    CAUSE_CLIENT_GONE,
    CAUSE_COUNT
} Cause;

typedef struct {
    Stage stage;
    uint64_t began_ns;
    char id[65];
    char method[16];
    char path[128]; /* As it was sent, but printable and cut to fit. */
    bool path_is_disguised, query_has_nul;

    Headers headers;
    Target target;
    bool is_options;
    size_t key; /* Its number, or 0. */
    unsigned retry_after_s;

    Account account;
    Context context;
    Buffer body;
    uint64_t received_bytes;
    ApiParameter query[MAX_PARAMETERS];
    Job job; /* Its reply holds the request's fault, whoever found it. */

    unsigned status;
    Cause cause;
    size_t reply_bytes;
} Request;

static inline Fault *request_fault(Request *request) {
    return &request->job.reply.fault;
}
