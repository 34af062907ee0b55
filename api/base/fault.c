#include "api/base/fault.h"

#define BAD_REQUEST .status = 400, .title = "Bad Request"
#define NOT_FOUND .status = 404, .title = "Not Found"
#define TOO_LARGE .status = 413, .title = "Content Too Large"
#define UNPROCESSABLE .status = 422, .title = "Unprocessable Content"
#define TOO_MANY .status = 429, .title = "Too Many Requests"
#define TIMEOUT .status = 408, .title = "Request Timeout"
#define UNAVAILABLE .status = 503, .title = "Service Unavailable"

static const struct {
    const char *name;
    const char *title;
    const char *cause; /* If it is not the name. */
    unsigned status;
    unsigned logged_status; /* If it is not the status. */
} CODES[FAULT_CODE_COUNT] = {
    [FAULT_NONE] = {"", .status = 200, .title = "OK"},
    [FAULT_EMPTY_BODY] = {"empty_body", BAD_REQUEST},
    [FAULT_MALFORMED_BODY] = {"malformed_body", BAD_REQUEST},
    [FAULT_BAD_FRAMING] = {"bad_framing", BAD_REQUEST},
    [FAULT_UNAUTHORIZED] = {"unauthorized", .status = 401, .title = "Unauthorized"},
    [FAULT_NOT_FOUND] = {"not_found", NOT_FOUND},
    [FAULT_UNKNOWN_PROBLEM] = {"unknown_problem", NOT_FOUND},
    [FAULT_METHOD_NOT_ALLOWED] = {"method_not_allowed", .status = 405,
                                  .title = "Method Not Allowed"},
    [FAULT_BODY_TOO_LARGE] = {"body_too_large", TOO_LARGE},
    [FAULT_TOO_MANY_CELLS] = {"too_many_cells", TOO_LARGE},
    [FAULT_TOO_MANY_ITEMS] = {"too_many_items", TOO_LARGE},
    [FAULT_EXCEEDS_MEMORY] = {"exceeds_memory", TOO_LARGE},
    [FAULT_UNSUPPORTED_FORMAT] = {"unsupported_format", .status = 415,
                                  .title = "Unsupported Media Type"},
    [FAULT_MISSING_FIELD] = {"missing_field", UNPROCESSABLE},
    [FAULT_UNKNOWN_FIELD] = {"unknown_field", UNPROCESSABLE},
    [FAULT_DUPLICATE_FIELD] = {"duplicate_field", UNPROCESSABLE},
    [FAULT_INVALID_VALUE] = {"invalid_value", UNPROCESSABLE},
    [FAULT_RAGGED_GRID] = {"ragged_grid", UNPROCESSABLE},
    [FAULT_AMBIGUOUS_INPUT] = {"ambiguous_input", UNPROCESSABLE},
    [FAULT_ANSWER_OUT_OF_RANGE] = {"answer_out_of_range", UNPROCESSABLE},
    [FAULT_TOO_LARGE_FOR_STEPS] = {"too_large_for_steps", UNPROCESSABLE},
    [FAULT_CANNOT_GENERATE] = {"cannot_generate", UNPROCESSABLE},
    [FAULT_RATE_LIMITED] = {"rate_limited", TOO_MANY},
    [FAULT_WRONG_KEYS] = {"rate_limited", TOO_MANY, .cause = "wrong_keys"},
    [FAULT_INTERNAL_ERROR] = {"internal_error", .status = 500, .title = "Internal Server Error"},
    [FAULT_MEMORY_FULL] = {"overloaded", UNAVAILABLE, .cause = "memory_full"},
    [FAULT_QUEUE_FULL] = {"overloaded", UNAVAILABLE, .cause = "queue_full"},
    [FAULT_OVER_SHARE] = {"overloaded", UNAVAILABLE, .cause = "over_share"},
    [FAULT_GIVING_UP] = {"overloaded", UNAVAILABLE, .cause = "client_giving_up"},
    [FAULT_NO_TIME] = {"overloaded", UNAVAILABLE, .cause = "would_miss_deadline"},
    [FAULT_TOO_MANY_CONNECTIONS] = {"overloaded", UNAVAILABLE, .cause = "too_many_connections"},
    [FAULT_STOPPING] = {"stopping", UNAVAILABLE},
    [FAULT_DEADLINE_EXCEEDED] = {"deadline_exceeded", .status = 504, .title = "Gateway Timeout"},
    /* These two are never sent: the connection is closed. */
    [FAULT_REQUEST_TIMEOUT] = {"request_timeout", TIMEOUT},
    [FAULT_EVICTED] = {"request_timeout", TIMEOUT, .cause = "evicted"},
    /* Only a client that has closed just its sending side is there to read it. */
    [FAULT_CLIENT_GONE] = {"bad_framing", BAD_REQUEST, .cause = "client_gone",
                           .logged_status = 499},
};

bool fault_set(Fault *fault, FaultCode code, Phrase detail) {
    *fault = (Fault){.code = code, .detail = detail};
    return false;
}

unsigned fault_status(FaultCode code) {
    return CODES[code].status;
}

const char *fault_name(FaultCode code) {
    return CODES[code].name;
}

const char *fault_title(FaultCode code) {
    return CODES[code].title;
}

unsigned fault_logged_status(FaultCode code) {
    return CODES[code].logged_status ? CODES[code].logged_status : CODES[code].status;
}

const char *fault_cause(FaultCode code) {
    return CODES[code].cause ? CODES[code].cause : CODES[code].name;
}
