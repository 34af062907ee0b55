#include "api/fault.h"

#include "api/json/write.h"

#define BAD_REQUEST 400, "Bad Request"
#define NOT_FOUND 404, "Not Found"
#define TOO_LARGE 413, "Content Too Large"
#define UNPROCESSABLE 422, "Unprocessable Content"
#define UNAVAILABLE 503, "Service Unavailable"

static const struct {
    const char *name;
    unsigned status;
    const char *title;
} CODES[FAULT_CODE_COUNT] = {
    [FAULT_NONE] = {"", 200, "OK"},
    [FAULT_EMPTY_BODY] = {"empty_body", BAD_REQUEST},
    [FAULT_MALFORMED_BODY] = {"malformed_body", BAD_REQUEST},
    [FAULT_BAD_FRAMING] = {"bad_framing", BAD_REQUEST},
    [FAULT_UNAUTHORIZED] = {"unauthorized", 401, "Unauthorized"},
    [FAULT_NOT_FOUND] = {"not_found", NOT_FOUND},
    [FAULT_UNKNOWN_PROBLEM] = {"unknown_problem", NOT_FOUND},
    [FAULT_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [FAULT_BODY_TOO_LARGE] = {"body_too_large", TOO_LARGE},
    [FAULT_TOO_MANY_CELLS] = {"too_many_cells", TOO_LARGE},
    [FAULT_TOO_MANY_ITEMS] = {"too_many_items", TOO_LARGE},
    [FAULT_EXCEEDS_MEMORY] = {"exceeds_memory", TOO_LARGE},
    [FAULT_UNSUPPORTED_FORMAT] = {"unsupported_format", 415, "Unsupported Media Type"},
    [FAULT_MISSING_FIELD] = {"missing_field", UNPROCESSABLE},
    [FAULT_UNKNOWN_FIELD] = {"unknown_field", UNPROCESSABLE},
    [FAULT_DUPLICATE_FIELD] = {"duplicate_field", UNPROCESSABLE},
    [FAULT_INVALID_VALUE] = {"invalid_value", UNPROCESSABLE},
    [FAULT_RAGGED_GRID] = {"ragged_grid", UNPROCESSABLE},
    [FAULT_AMBIGUOUS_INPUT] = {"ambiguous_input", UNPROCESSABLE},
    [FAULT_ANSWER_OUT_OF_RANGE] = {"answer_out_of_range", UNPROCESSABLE},
    [FAULT_TOO_LARGE_FOR_STEPS] = {"too_large_for_steps", UNPROCESSABLE},
    [FAULT_CANNOT_GENERATE] = {"cannot_generate", UNPROCESSABLE},
    [FAULT_RATE_LIMITED] = {"rate_limited", 429, "Too Many Requests"},
    [FAULT_INTERNAL_ERROR] = {"internal_error", 500, "Internal Server Error"},
    [FAULT_OVERLOADED] = {"overloaded", UNAVAILABLE},
    [FAULT_STOPPING] = {"stopping", UNAVAILABLE},
    [FAULT_DEADLINE_EXCEEDED] = {"deadline_exceeded", 504, "Gateway Timeout"},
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

void fault_write_json(const Fault *fault, Buffer *out, const char *key) {
    put_open(out, key, '{');
    put_string(out, "type", "about:blank");
    put_string(out, "title", CODES[fault->code].title);
    put_int(out, "status", CODES[fault->code].status);
    put_string(out, "code", CODES[fault->code].name);
    put_string(out, "detail", fault->detail.text);
    if (fault->pointer[0]) {
        put_string(out, "pointer", fault->pointer);
    }
    if (fault->position.line) {
        put_int(out, "line", (int64_t)fault->position.line);
        put_int(out, "column", (int64_t)fault->position.column);
    }
    put_close(out, '}');
}

void fault_write_line(const Fault *fault, Buffer *out) {
    buffer_printf(out, "%s: %s\n", CODES[fault->code].name, fault->detail.text);
}
