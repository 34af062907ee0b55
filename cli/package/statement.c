#include "cli/package/statement.h"

#include <inttypes.h>

#include "api/operations/catalogue.h"
#include "api/problems/problems.h"
#include "exercises/suite_plan.h"

static void put_text(Buffer *out, const char *text) {
    for (; *text; text++) {
        buffer_puts(out, strchr("#$%&_{}", *text) ? "\\" : "");
        buffer_append(out, text, 1);
    }
}

static void put_range(Buffer *out, const char *what, ValueRange range) {
    buffer_printf(out, "\\item $%" PRId64 " \\le \\mathrm{%s} \\le %" PRId64 "$\n", range.low, what,
                  range.high);
}

static void put_limits(Buffer *out, const SuitePlan *plan, const SuiteLimits *limits) {
    const InputRanges ranges = plan->ranges(limits);
    buffer_puts(out, "\\begin{itemize}\n");
    put_range(out, "ROWS", (ValueRange){1, limits->max_rows});
    put_range(out, "COLS", (ValueRange){1, limits->max_cols});
    if (limits->max_cells < (uint64_t)limits->max_rows * limits->max_cols) {
        put_range(out, "ROWS \\cdot COLS", (ValueRange){1, limits->max_cells});
    }
    if (ranges.parameter) {
        put_range(out, ranges.parameter, ranges.parameter_values);
    }
    put_range(out, "cell", ranges.cell_values);
    buffer_puts(out, "\\end{itemize}\n");
}

void statement_write(Buffer *out, const Problem *problem, const SuiteLimits *limits) {
    buffer_puts(out, "\\problemname{");
    put_text(out, problem->entry->title);
    buffer_puts(out, "}\n\n");
    put_text(out, problem->entry->statement);
    buffer_puts(out, "\n\n\\section*{Input}\n\n");
    put_text(out, problem->entry->input_format);
    buffer_puts(out, "\n\n");
    put_limits(out, problem->exercise->suite, limits);
    buffer_puts(out, "\n\\section*{Output}\n\n");
    put_text(out, OUTPUT_FORMAT "\n");
}
