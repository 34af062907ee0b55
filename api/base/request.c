#include "api/base/request.h"

#include <inttypes.h>

void explain_halt(Halt halt, const ApiLimits *limits, Fault *fault) {
    if (halt == HALT_STOPPED) {
        fault_set(fault, FAULT_DEADLINE_EXCEEDED,
                  phrase("there was no result within the %" PRIu64 " ms of --solve-timeout-ms",
                         limits->solve_timeout_ms));
    } else if (halt == HALT_MEMORY_LIMIT) {
        fault_set(fault, FAULT_EXCEEDS_MEMORY,
                  phrase("this request needs more than the %zu bytes of --max-memory",
                         limits->max_memory_bytes));
    } else {
        fault_set(fault, FAULT_MEMORY_FULL,
                  phrase("other requests hold the memory that this one needs; try again shortly"));
    }
}
