/* The rows are easy. The work is in finding where they start, since a line that is wrongly taken
 * for a header, or wrongly taken for a row, changes the answer without a sign. From the top, a
 * table may have a "sep=" line, titles, and a contest's line of sizes (see frame.h). */
#include "api/request/text/table/table.h"

#include "api/request/text/table/frame.h"
#include "api/request/text/table/labels.h"
#include "api/request/text/table/pairs.h"
#include "api/request/text/table/titles.h"

static bool admit_line_ends(const Table *table) {
    const TextSource *source = table->reader->source;
    const Span text = source->text;
    const bool is_fused = source->may_be_fused && !search_any(table->context, text, "\n\r") &&
                          (table->reader->is_drawn || search_any(table->context, text, "01") ||
                           cells_have_value(cells_as_shown(table->context, text)));
    return !is_fused ||
           reader_fail(table->reader, FAULT_AMBIGUOUS_INPUT, table->text.at,
                       phrase("the body is one line with no line end, as when curl -d @FILE "
                              "strips them and fuses the rows; use --data-binary @FILE, or end "
                              "a single row with a newline"));
}

/* Excel's "sep=;". */
static void read_declaration(Table *table) {
    Span rest = table->text;
    Span line;
    if (next_line(table->context, &rest, &line) && span_skip(&line, "sep=") && line.at < line.end &&
        is_one_of(*line.at, ",;\t |:")) {
        table->separator = *line.at;
        table->declared = true;
        table->text.at = line.end;
    }
}

/* Without `header`, the first line of values may be a row, a size or numbered headings. */
static bool weigh_first_line(Table *table, const Titles *titles, bool *is_framed) {
    Table rest = *table;
    Span line;
    Span next;
    next_row(&rest, &line);
    if (table->separator == '|' && !titles->has_rule &&
        next_line(table->context, &rest.text, &next) && is_rule(table, next)) {
        return admit_first_row(table) &&
               reader_refuse_doubt(table->reader, line, "the headings of a Markdown table");
    }
    const size_t names = count_cells(cells_of(table, titles->last));
    if (table->separator != ' ' && names > 1 && names == count_cells(cells_of(table, line))) {
        return true; /* The columns have their names already. */
    }
    return frame_read(table, is_framed) && (*is_framed || admit_first_row(table));
}

/* Spaces are never cells. A drawing in # and spaces would lose its shape, so it is refused. */
static bool admit_spacing(Table table) {
    const Reader *reader = table.reader;
    Span first;
    if (!reader->is_drawn || span_size(reader->legend.other) || !next_row(&table, &first)) {
        return true;
    }
    first = span_head((Span){first.at, trimmed(&table, first).end}, WORK_STRIDE);
    for (Span row; next_row(&table, &row);) {
        if (!span_equals(first, span_head((Span){row.at, trimmed(&table, row).end}, WORK_STRIDE))) {
            return reader_fail(table.reader, FAULT_AMBIGUOUS_INPUT, row.at,
                               phrase("this row is not spaced as the first is, but a space is no "
                                      "cell; draw empty cells with a character such as \".\""));
        }
    }
    return true;
}

bool table_read(Reader *reader, Span text) {
    Table table = {.reader = reader, .context = reader->context, .text = text};
    Titles titles;
    read_declaration(&table);
    if (!admit_line_ends(&table) || !skip_titles(&table, &titles)) {
        return false;
    }
    if (span_size(row_at(table, 0)) == 0) {
        return reader_fail(
            reader, FAULT_MALFORMED_BODY, text.at,
            phrase("there is no row of %s%s; send a grid such as 1,0,1 with a row on each line, or "
                   "a JSON object%s",
                   reader->is_drawn ? "two characters" : "numbers",
                   reader->header == HEADER_PRESENT ? " below the header" : "",
                   call_wording(reader->call, ". For a file, curl takes --data-binary @FILE", "")));
    }
    if (reader->source->format == FORMAT_PAIRS) {
        return admit_heading(&table, titles.heading) && pairs_read(table) &&
               admit_title(&table, titles.guessed);
    }
    const bool guesses = reader->header == HEADER_UNSTATED;
    bool is_framed = false;
    return (!guesses || weigh_first_line(&table, &titles, &is_framed)) &&
           (is_framed || (admit_heading(&table, titles.heading) && read_rows(table) &&
                          admit_title(&table, titles.guessed))) &&
           admit_spacing(table) && (!guesses || admit_first_column(&table));
}
