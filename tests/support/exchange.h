/* One request to the API, without sockets. It fails the test if memory is left behind. */
#pragma once

#include <cjson/cJSON.h>

#include "api/api.h"
#include "api/operations/operations.h"

/* What is left zero has its usual value. */
typedef struct {
    const char *problem; /* NULL for a batch. */
    OperationId operation;
    unsigned forbidden; /* Operations that the items of a batch may not use. */
    const char *body;
    size_t body_size;  /* 0 if the body is a C string. */
    const char *query; /* As "x=2&include=proof", not percent-encoded. */
    const char *content_type;
    bool wants_text;
    const ApiLimits *limits;
} Ask;

typedef struct {
    unsigned status;
    Fault fault;
    char *body; /* The reply, or the fault as it would be sent. A C string. */
    size_t body_size;
} Answer;

extern const ApiLimits USUAL_LIMITS;

Answer exchange(Ask ask);

/* The same in the caller's context, which may be set to fail. */
Answer exchange_in(Context *context, Ask ask);

void answer_free(Answer *answer);

/* The reply, which must be a 200, parsed. The caller frees it with cJSON_Delete. */
cJSON *exchange_json(Ask ask);
