/* Why a request gets no result. */
#pragma once

#include "api/base/phrase.h"

typedef enum {
    FAULT_NONE,
    FAULT_EMPTY_BODY,
    FAULT_MALFORMED_BODY,
    FAULT_BAD_FRAMING,
    FAULT_UNAUTHORIZED,
    FAULT_NOT_FOUND,
    FAULT_UNKNOWN_PROBLEM,
    FAULT_METHOD_NOT_ALLOWED,
    FAULT_BODY_TOO_LARGE,
    FAULT_TOO_MANY_CELLS,
    FAULT_TOO_MANY_ITEMS,
    FAULT_EXCEEDS_MEMORY,
    FAULT_UNSUPPORTED_FORMAT,
    FAULT_MISSING_FIELD,
    FAULT_UNKNOWN_FIELD,
    FAULT_DUPLICATE_FIELD,
    FAULT_INVALID_VALUE,
    FAULT_RAGGED_GRID,
    FAULT_AMBIGUOUS_INPUT,
    FAULT_ANSWER_OUT_OF_RANGE,
    FAULT_TOO_LARGE_FOR_STEPS,
    FAULT_CANNOT_GENERATE,
    FAULT_RATE_LIMITED,
    FAULT_WRONG_KEYS,
    FAULT_INTERNAL_ERROR,
    FAULT_MEMORY_FULL,
    FAULT_QUEUE_FULL,
    FAULT_OVER_SHARE,
    FAULT_GIVING_UP,
    FAULT_NO_TIME,
    FAULT_TOO_MANY_CONNECTIONS,
    FAULT_STOPPING,
    FAULT_DEADLINE_EXCEEDED,
    FAULT_REQUEST_TIMEOUT,
    FAULT_EVICTED,
    FAULT_CLIENT_GONE,
    FAULT_CODE_COUNT
} FaultCode;

typedef struct {
    FaultCode code;
    Phrase detail;
    char pointer[128];      /* Empty unless a field of the body is at fault. */
    Position position;      /* Zero unless a place in the body's text is. */
    unsigned retry_after_s; /* 0 unless it is known when to try again. */
} Fault;

/* Returns false, so that a function can end with `return fault_set(…)`. */
bool fault_set(Fault *fault, FaultCode code, Phrase detail);

/* What the client is told. Several faults may share a name. */
unsigned fault_status(FaultCode code);
const char *fault_title(FaultCode code);
const char *fault_name(FaultCode code);

/* What the operator is told, in the log and the metrics. Each fault has a cause of its own. */
unsigned fault_logged_status(FaultCode code);
const char *fault_cause(FaultCode code);
