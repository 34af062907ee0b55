#include "api/request/text/table/titles.h"

static bool starts_with_name(const Table *table, Span line, const char *name) {
    line = trimmed(table, line);
    if (!span_skip(&line, name)) {
        return false;
    }
    skip_white(table->context, &line);
    return span_skip(&line, "=") || span_skip(&line, ":");
}

/* A line such as "x = 2" must not be dropped. Other names are fit for a title. */
static bool admit_assignment(const Table *table, Span line) {
    Reader *reader = table->reader;
    for (const FieldSpec *field = reader->call->schema.fields; field->name; field++) {
        if (field->kind == FIELD_PARAMETER && starts_with_name(table, line, field->name)) {
            reader_fail(reader, FAULT_AMBIGUOUS_INPUT, line.at,
                        phrase("this line may be a title, or may set %s; delete it and put %s %s",
                               field->name, field->name,
                               call_wording(reader->call, "in the query", "among the flags")));
            return reader_suggest(reader, SKIP_LINE, line);
        }
    }
    return true;
}

/* Whether the line only closes the heading above it: pandas' name of an index, or dashes. */
static bool ends_heading(const Table *table, Span heading, Span line) {
    return span_size(heading) > 0 && *heading.at == ' ' && *line.at != ' ' &&
           (!search_any(table->context, trimmed(table, line), " \t,;|") ||
            consists_of(table->context, line, "- "));
}

static void note_title(const Table *table, Titles *titles, Span line) {
    titles->last = line;
    if (!is_comment(table, line)) {
        titles->guessed = line;
        titles->heading = ends_heading(table, titles->heading, line) ? titles->heading : line;
    }
}

bool skip_titles(Table *table, Titles *titles) {
    const Header header = table->reader->header;
    const Span none = span_head(table->text, 0);
    *titles = (Titles){none, none, none, false};
    Span line;
    if (header == HEADER_PRESENT && next_line(table->context, &table->text, &line)) {
        note_title(table, titles, line);
        titles->guessed = none;
    }
    find_separator(table);
    for (Span rest = table->text;
         header != HEADER_ABSENT && next_line(table->context, &rest, &line); table->text = rest) {
        const bool is_headed =
            span_size(titles->last) || has(table, (Span){table->text.at, line.at}, "|");
        if (is_rule(table, line) && (has(table, line, "--") || (is_headed && !titles->has_rule))) {
            titles->has_rule = true;
        } else if (!admit_assignment(table, line)) {
            return false;
        } else if (is_comment(table, line) || is_title(table, line)) {
            note_title(table, titles, line);
        } else {
            break;
        }
    }
    return true;
}

/* The size of the space or punctuation at `at`, or 0 if the byte belongs to a token. "test_011.txt"
 * and "10:11" are single tokens. In a drawing, most punctuation could be a cell. */
static size_t gap_size(const Reader *reader, Span title, const char *at) {
    Span rest = {at, title.end};
    const unsigned char before = at > title.at ? (unsigned char)at[-1] : ' ';
    const unsigned char after = at + 1 < title.end ? (unsigned char)at[1] : ' ';
    if (*at == ':') {
        return !isdigit(before) || !isdigit(after);
    }
    if (is_one_of(*at, ",;|=\"")) {
        return 1;
    }
    if (!reader->is_drawn && !isalnum((unsigned char)*at)) {
        return is_one_of(*at, " \t#*`'()[]{}") || !isalnum(before) || !isalnum(after);
    }
    if (!span_skip(&rest, "：")) {
        skip_white(reader->context, &rest);
    }
    return (size_t)(rest.at - at);
}

static bool has_character(const Table *table, Span token, Span character) {
    return span_size(character) > 0 &&
           has(table, token, excerpt(character.at, span_size(character)).text);
}

/* How many cells of a row the token would be; 0 if it could be no part of one. */
static size_t token_width(const Table *table, Span token) {
    const Reader *reader = table->reader;
    if (reader->kind == CELLS_INTEGERS || span_size(token) == 0) {
        return cell_type(token) == CELL_INTEGER;
    }
    const bool is_run =
        reader->is_drawn ? has_character(table, token, reader->legend.mark) ||
                               has_character(table, token, reader->legend.other) ||
                               consists_of(table->context, token, (const char[]){*token.at, '\0'})
                         : consists_of(table->context, token, "01");
    return is_run ? count_characters(table->context, token) : 0;
}

/* Whether one token, or several in a row, make `width` cells. */
static bool holds_row(const Table *table, Span title, size_t width) {
    Context *context = table->context;
    static const char BETWEEN_CELLS[] = " \t,;|\"'+-−"; /* A sign falls into the gap. */
    size_t joined = 0;
    for (const char *at = title.at; at < title.end && context_spend(context, 1);) {
        Span gap = {at, at};
        for (size_t size = 1; size && gap.end < title.end && context_spend(context, 1);
             gap.end += size) {
            size = gap_size(table->reader, title, gap.end);
        }
        at = gap.end;
        while (at < title.end && !gap_size(table->reader, title, at) && context_spend(context, 1)) {
            at++;
        }
        const size_t cells = token_width(table, (Span){gap.end, at});
        joined = cells > 0 && consists_of(context, gap, BETWEEN_CELLS) ? joined + cells : cells;
        if (cells == width || joined == width) {
            return true;
        }
    }
    return false;
}

/* "Sales 2024" above one column is a title, and so is "Room 101" above 1,1,0. Such a line is
 * questioned only if it has the form "Input: 101", "grid = 101" or "101 # top". */
static bool is_labelled_cell(const Table *table, Span title) {
    const char *comment = search_any(table->context, title, "#");
    const char *grid = spec_find_grid(table->reader->call->schema.fields)->name;
    return starts_with_name(table, title, "Input") || starts_with_name(table, title, grid) ||
           (comment && cell_type(trimmed(table, (Span){title.at, comment})) == CELL_INTEGER);
}

bool admit_title(const Table *table, Span title) {
    const size_t width = table->reader->grid.matrix.cols;
    const bool is_cut_alike =
        width > 1 && (table->separator == NO_SEPARATOR ||
                      has(table, title, (const char[]){table->separator, '\0'}));
    if (span_size(title) == 0 || !holds_row(table, title, width) ||
        (!is_cut_alike && !is_labelled_cell(table, title))) {
        return true;
    }
    reader_fail(
        table->reader, FAULT_AMBIGUOUS_INPUT, title.at,
        phrase("%s may be a title, or a row with text beside it: delete the text, or the line",
               quoted(title).text));
    return reader_suggest(table->reader, SKIP_LINE, title);
}
