/* Why a request is refused, and how that is told: RFC 9457, or a plain line. A fault needs no
 * allocation, so it can be told when memory has run out. */
#pragma once

#include "api/buffer.h"
#include "api/phrase.h"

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
    FAULT_INTERNAL_ERROR,
    FAULT_OVERLOADED,
    FAULT_STOPPING,
    FAULT_DEADLINE_EXCEEDED,
    FAULT_CODE_COUNT
} FaultCode;

typedef struct {
    FaultCode code;
    Phrase detail;
    char pointer[128]; /* Empty unless a field of the body is at fault. */
    Position position; /* Zero unless a place in the body's text is. */
} Fault;

/* Enough for any fault, even if every byte of its texts must be escaped. */
enum { FAULT_MAX_BYTES = 4096 };

/* Returns false, so that a function can end with `return fault_set(…)`. */
bool fault_set(Fault *fault, FaultCode code, Phrase detail);

unsigned fault_status(FaultCode code);
const char *fault_name(FaultCode code);

void fault_write_json(const Fault *fault, Buffer *out, const char *key);
void fault_write_line(const Fault *fault, Buffer *out);
