#include "cli/package/statement.h"

#include <inttypes.h>

#include "api/operations/catalogue.h"
#include "api/problems/problems.h"
#include "exercises/suite_plan.h"

/* What stands before and after a piece of text. */
typedef struct {
    const char *before, *after;
} Wrapping;

typedef struct {
    Wrapping title, heading, list, range, variable;
    const char *at_most, *times;
    const char *escaped; /* The characters that need a backslash in running text. */
} Markup;

static const Markup LATEX = {
    .title = {"\\problemname{", "}\n\n"},
    .heading = {"\\section*{", "}\n\n"},
    .list = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    .range = {"\\item $", "$\n"},
    .variable = {"\\mathrm{", "}"},
    .at_most = "\\le",
    .times = "\\cdot",
    .escaped = "#$%&_{}",
};

static const Markup MARKDOWN = {
    .title = {"# ", "\n\n"},
    .heading = {"## ", "\n\n"},
    .list = {"", "\n"},
    .range = {"- ", "\n"},
    .variable = {"", ""},
    .at_most = "<=",
    .times = "*",
    .escaped = "$*_`",
};

static const Wrapping PARAGRAPH = {"", "\n\n"};

static void put_text(Buffer *out, const Markup *markup, Wrapping wrapping, const char *text) {
    buffer_puts(out, wrapping.before);
    for (; *text; text++) {
        buffer_puts(out, strchr(markup->escaped, *text) ? "\\" : "");
        buffer_append(out, text, 1);
    }
    buffer_puts(out, wrapping.after);
}

static void put_range(Buffer *out, const Markup *markup, const char *variable, ValueRange range) {
    buffer_printf(out, "%s%" PRId64 " %s ", markup->range.before, range.low, markup->at_most);
    buffer_printf(out, "%s%s%s", markup->variable.before, variable, markup->variable.after);
    buffer_printf(out, " %s %" PRId64 "%s", markup->at_most, range.high, markup->range.after);
}

static void put_limits(Buffer *out, const Markup *markup, const SuitePlan *plan,
                       const SuiteLimits *limits) {
    const InputRanges ranges = plan->ranges(limits);
    buffer_puts(out, markup->list.before);
    put_range(out, markup, "ROWS", (ValueRange){1, limits->max_rows});
    put_range(out, markup, "COLS", (ValueRange){1, limits->max_cols});
    if (limits->max_cells < (uint64_t)limits->max_rows * limits->max_cols) {
        put_range(out, markup, phrase("ROWS %s COLS", markup->times).text,
                  (ValueRange){1, limits->max_cells});
    }
    if (ranges.parameter) {
        put_range(out, markup, ranges.parameter, ranges.parameter_values);
    }
    put_range(out, markup, "cell", ranges.cell_values);
    buffer_puts(out, markup->list.after);
}

static void put_statement(Buffer *out, const Markup *markup, const Problem *problem,
                          const SuiteLimits *limits) {
    put_text(out, markup, markup->title, problem->entry->title);
    put_text(out, markup, PARAGRAPH, problem->entry->statement);
    put_text(out, markup, markup->heading, "Input");
    put_text(out, markup, PARAGRAPH, problem->entry->input_format);
    put_limits(out, markup, problem->exercise->suite, limits);
    put_text(out, markup, markup->heading, "Output");
    put_text(out, markup, (Wrapping){"", "\n"}, OUTPUT_FORMAT);
}

void statement_write_latex(Buffer *out, const Problem *problem, const SuiteLimits *limits) {
    put_statement(out, &LATEX, problem, limits);
}

void statement_write_markdown(Buffer *out, const Problem *problem, const SuiteLimits *limits) {
    put_statement(out, &MARKDOWN, problem, limits);
}

/* Indented lines are a block of code in Markdown. */
static void put_block(Buffer *out, const char *lines) {
    for (const char *at = lines; *at; at++) {
        buffer_puts(out, at == lines || at[-1] == '\n' ? "    " : "");
        buffer_append(out, at, 1);
    }
}

void statement_add_sample(Buffer *out, int number, const char *input, const char *output) {
    buffer_printf(out, "\n## Sample input %d\n\n", number);
    put_block(out, input);
    buffer_printf(out, "\n## Sample output %d\n\n", number);
    put_block(out, output);
}
