/* Makes a failing input small and plain, while it still fails. */
#pragma once

#include "cli/judge/input.h"
#include "exercises/suite_plan.h"

typedef enum { PROBE_PASSES, PROBE_FAILS, PROBE_GIVES_UP } ProbeResult;

/* Tries the program on an input. Each call may take a good part of a second. */
typedef struct Probe Probe;
struct Probe {
    ProbeResult (*run)(Probe *self, const Input *input);
};

/* Replaces *input with the last one that the probe found to fail. Every input that it tries keeps
 * within the ranges, and within max_cols.
 *
 * True if it got to the end, where no row or column can go and no cell can be plainer. False if the
 * probe gave up, or the context halted. The context owns the new cells. */
bool shrink(Context *context, Input *input, const InputRanges *ranges, uint32_t max_cols,
            Probe *probe);
