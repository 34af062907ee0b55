#include "cli/package/statement.h"

#include "api/operations/catalogue.h"
#include "api/problems/problems.h"

static void put_text(Buffer *out, const char *text) {
    for (; *text; text++) {
        buffer_puts(out, strchr("#$%&_{}", *text) ? "\\" : "");
        buffer_append(out, text, 1);
    }
}

static double limit(const cJSON *limits, const char *name) {
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(limits, name));
}

static void put_range(Buffer *out, double low, const char *what, double high) {
    buffer_printf(out, "\\item $%.0f \\le %s \\le %.0f$\n", low, what, high);
}

static void put_limits(Buffer *out, const cJSON *limits) {
    const double rows = limit(limits, "max_rows");
    const double cols = limit(limits, "max_cols");
    buffer_puts(out, "\\begin{itemize}\n");
    put_range(out, 1, "\\mathrm{ROWS}", rows);
    put_range(out, 1, "\\mathrm{COLS}", cols);
    if (limit(limits, "max_cells") < rows * cols) {
        put_range(out, 1, "\\mathrm{ROWS} \\cdot \\mathrm{COLS}", limit(limits, "max_cells"));
    }
    if (cJSON_HasObjectItem(limits, "max_x")) {
        put_range(out, 1, "\\mathrm{X}", limit(limits, "max_x"));
        put_range(out, limit(limits, "min_value"), "\\mathrm{cell}", limit(limits, "max_value"));
    }
    buffer_puts(out, "\\end{itemize}\n");
}

void statement_write(Buffer *out, const Problem *problem, const cJSON *limits) {
    buffer_puts(out, "\\problemname{");
    put_text(out, problem->entry->title);
    buffer_puts(out, "}\n\n");
    put_text(out, problem->entry->statement);
    buffer_puts(out, "\n\n\\section*{Input}\n\n");
    put_text(out, problem->entry->input_format);
    buffer_puts(out, "\n\n");
    put_limits(out, limits);
    buffer_puts(out, "\n\\section*{Output}\n\n");
    put_text(out, OUTPUT_FORMAT "\n");
}
