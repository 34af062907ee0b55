/* The rows are easy. The work is in finding where they start, since a line that is wrongly taken
 * for a header, or wrongly taken for a row, changes the answer without a sign. */
#include "api/request/text/table.h"

#include "api/request/text/cell.h"

typedef struct {
    Reader *reader;
    Context *context;
    Span text; /* From the first line that is not yet known to stand above the grid. */
    char separator;
    bool declared; /* The separator was, by a "sep=" line. */
    Span heading;  /* The last line above the grid; empty if there is none. */
} Table;

static Cells cells_of(const Table *table, Span line) {
    return (Cells){table->context, line, table->separator};
}

static bool peek_line(const Table *table, Span *line) {
    Span rest = table->text;
    return next_line(table->context, &rest, line);
}

/* The same table without its first line. */
static Table below(Table table) {
    next_line(table.context, &table.text, &table.heading);
    return table;
}

/* Excel's "sep=;". */
static void read_declaration(Table *table) {
    Span line;
    if (peek_line(table, &line) && span_skip(&line, "sep=") && line.at < line.end &&
        is_one_of(*line.at, ",;\t |:")) {
        table->separator = *line.at;
        table->declared = true;
        table->text.at = line.end;
    }
}

/* Goes by the first two lines that look like rows, since one may be the grid's size. If there are
 * none, the last line is the likeliest to be a row. */
static void find_separator(Table *table) {
    Span rest = table->text;
    Span last = span_head(rest, 0);
    Signs signs = 0;
    int found = 0;
    for (Span line; found < 2 && next_line(table->context, &rest, &line); last = line) {
        if (looks_like_row(table->context, line)) {
            signs |= separator_signs(line);
            found++;
        }
    }
    if (!table->declared) {
        table->separator = likeliest_separator(found ? signs : separator_signs(last));
    }
}

/* Whether the line is one cell, of 0s and 1s run together. */
static bool find_run(const Table *table, Span line, Span *run) {
    if (table->separator != NO_SEPARATOR) {
        return false;
    }
    *run = span_trim(line);
    Cells cells = cells_of(table, line);
    return (!is_one_of(*run->at, "\"'") || next_cell(&cells, run)) &&
           reader_is_run(table->reader, *run);
}

static size_t row_length(const Table *table, Span line) {
    Span run;
    return find_run(table, line, &run) ? span_size(run) : count_cells(cells_of(table, line));
}

static bool is_title(const Table *table, Span line) {
    Span run;
    return !holds_value(cells_of(table, line)) && !looks_like_row(table->context, line) &&
           !find_run(table, line, &run);
}

/* The parameter that a line such as "x = 2" sets, or NULL. Other names are fit for a title. */
static const char *field_set_by(const Table *table, Span line) {
    for (const FieldSpec *field = table->reader->call->schema.fields; field->name; field++) {
        Span rest = span_trim(line);
        if (field->kind == FIELD_PARAMETER && span_skip(&rest, field->name)) {
            rest = span_trim(rest);
            if (span_skip(&rest, "=") || span_skip(&rest, ":")) {
                return field->name;
            }
        }
    }
    return NULL;
}

static bool skip_titles(Table *table) {
    for (Span line; peek_line(table, &line) && is_title(table, line); *table = below(*table)) {
        const char *field = field_set_by(table, line);
        if (field) {
            return reader_fail(table->reader, FAULT_AMBIGUOUS_INPUT, line.at,
                               phrase("this line may be a title, or may set %s; delete it and put "
                                      "%s in the query, or skip it with header=true",
                                      field, field));
        }
    }
    return true;
}

static bool next_integer(Cells *cells, int64_t *value) {
    Span cell;
    return next_cell(cells, &cell) && cell_read(cell, value) == CELL_INTEGER;
}

/* Whether the cells are 0, 1, 2 and so on to the end, and at least `least` of them. */
static bool counts_up(Cells cells, int64_t least) {
    int64_t count = 0;
    Cells rest = cells;
    for (int64_t value = 0; next_integer(&cells, &value) && value == count; rest = cells) {
        count++;
    }
    return count >= least && count_cells(rest) == 0;
}

static bool refuse_doubt(const Table *table, Span line, const char *what) {
    return reader_fail(table->reader, FAULT_AMBIGUOUS_INPUT, line.at,
                       phrase("\"%s\" may be %s, or its first row; %s",
                              excerpt(line.at, span_size(line)).text, what,
                              span_size(table->heading)
                                  ? "delete the line if it is no row, or else add header=true to "
                                    "skip only the titles"
                                  : "add header=true to skip it, or header=false to keep it"));
}

static bool refuse_index(const Table *table, const char *at, const char *otherwise) {
    return reader_fail(table->reader, FAULT_AMBIGUOUS_INPUT, at,
                       phrase("the first column looks like pandas' index, not like cells; delete "
                              "it, or write the file with to_csv(index=False, header=False)%s",
                              otherwise));
}

/* Whether `heading` names every column of `row` but the first. pandas leaves that corner empty in
 * a file, and blank in print. */
static bool heads_index(const Table *table, Span heading, Span row) {
    Cells names = cells_of(table, heading);
    Cells cells = cells_of(table, row);
    Span corner;
    int64_t index = 0;
    if (span_size(heading) == 0) {
        return false;
    }
    if (table->separator == ' ') {
        return *heading.at == ' ' && *row.at != ' ' &&
               count_cells(names) + 1 == count_cells(cells) && next_integer(&cells, &index) &&
               index == 0;
    }
    return next_cell(&names, &corner) && (span_is(corner, "") || span_is(corner, "Unnamed: 0")) &&
           count_cells(names) + 1 == count_cells(cells);
}

/* Whether the first line is numbered headings beside such a corner, as in ",0,1". */
static bool starts_with_index(const Table *table, Span line) {
    const Table rest = below(*table);
    Cells names = cells_of(table, line);
    Span row;
    if (table->separator != ' ') {
        next_cell(&names, &row);
    }
    return peek_line(&rest, &row) && heads_index(table, line, row) && counts_up(names, 1);
}

typedef struct {
    int64_t rows, cols;
    char separator;
} Size;

/* Two positive numbers and nothing else. Only a contest's input would announce a single row, and
 * it has spaces: that leaves the everyday "1,2" above "3,4" a plain grid. */
static bool read_size(Context *context, Span line, Size *size) {
    size->separator = likeliest_separator(separator_signs(line));
    Cells cells = {context, line, size->separator};
    return next_integer(&cells, &size->rows) && next_integer(&cells, &size->cols) &&
           cells.rest.at >= span_trim(line).end && is_digit(span_trim(line).end[-1]) &&
           (size->separator == ' ' || line.end[-1] != size->separator) &&
           size->rows > (size->separator == ' ' ? 0 : 1) && size->cols > 0;
}

static size_t count_lines(Table table) {
    size_t count = 0;
    for (Span line; next_line(table.context, &table.text, &line);) {
        count++;
    }
    return count;
}

/* Moves past a first line of ROWS COLS, if that is the only way to read it. */
static bool skip_size(Table *table, Span line, Size size) {
    Table rest = below(*table);
    Span row;
    if (!peek_line(&rest, &row)) {
        return true;
    }
    find_separator(&rest);
    const size_t cols = row_length(&rest, row);
    if (cols == 2 && size.cols != 2) {
        return true;
    }
    const size_t rows = count_lines(rest);
    const bool fits_as_row = cols == 2 && size.separator == rest.separator;
    if ((size_t)size.rows != rows || (size_t)size.cols != cols) {
        return cols == 2 ||
               reader_fail(table->reader, FAULT_RAGGED_GRID, line.at,
                           phrase("this line is neither a row, since the next has %s, nor the "
                                  "grid's size, which is %zu %zu; mend it, or skip it with "
                                  "header=true",
                                  counted(cols, "cell").text, rows, cols));
    }
    /* No row of 0 and 1 ends in a 2. */
    if (fits_as_row && table->reader->kind != CELLS_BITS) {
        return refuse_doubt(table, line, "the size of the grid");
    }
    *table = rest;
    table->heading.end = table->heading.at;
    table->reader->first_row_may_be_header = false;
    return true;
}

/* Whether the line is ROWS COLS X, and the sizes are those of the rest. Gives the rest, and X. */
static bool find_size_and_field(const Table *table, Span line, Table *rest, Span *value) {
    Cells cells = cells_of(table, line);
    int64_t rows = 0;
    int64_t cols = 0;
    Span row;
    *rest = below(*table);
    if (!next_integer(&cells, &rows) || !next_integer(&cells, &cols) || !next_cell(&cells, value) ||
        count_cells(cells) > 0 || !peek_line(rest, &row)) {
        return false;
    }
    find_separator(rest);
    rest->heading.end = rest->heading.at;
    return (size_t)cols == row_length(rest, row) && (size_t)rows == count_lines(*rest);
}

/* Deals with a first line of numbers that may be no row, where the request has not said. */
static bool weigh_first_line(Table *table, Span line) {
    const Cells cells = cells_of(table, line);
    const Table rest = below(*table);
    Span next;
    Size size;
    table->reader->first_row_may_be_header = span_size(table->heading) == 0;
    const size_t names = count_cells(cells_of(table, table->heading));
    if (table->separator != ' ' && names > 1 && names == count_cells(cells)) {
        return true; /* The columns have their names already. */
    }
    const TextSource *source = table->reader->source;
    Table framed;
    Span value;
    if (source->unnamed && !source->has_unnamed &&
        find_size_and_field(table, line, &framed, &value)) {
        *table = framed;
        table->reader->first_row_may_be_header = false;
        return reader_add_scalar(table->reader, span_head(value, 0), value);
    }
    if (starts_with_index(table, line)) {
        return refuse_index(table, line.at, "");
    }
    if (counts_up(cells, 3) && peek_line(&rest, &next)) {
        return refuse_doubt(table, line, "the numbers that pandas puts above a grid's columns");
    }
    return !read_size(table->context, line, &size) || skip_size(table, line, size);
}

static bool read_rows(Table *table) {
    Reader *reader = table->reader;
    Span run;
    for (Span line; next_line(table->context, &table->text, &line);) {
        if (!(find_run(table, line, &run) ? reader_add_run(reader, run)
                                          : reader_add_row(reader, line, table->separator))) {
            return false;
        }
        if (line.end < table->text.end) {
            reader_add_plain_lines(reader, &table->text, table->separator, *line.end);
        }
    }
    return true;
}

/* An index that no heading gives away: 0, 1, 2 and so on, all down the first column. */
static bool has_bare_index(const Table *table) {
    const Reader *reader = table->reader;
    const Matrix *matrix = &reader->grid->matrix;
    if (!matrix->values || reader->count > reader->capacity || table->separator == ' ' ||
        matrix->rows < 3 || matrix->cols < 2) {
        return false;
    }
    size_t row = 0;
    while (row < matrix->rows && matrix->values[row * matrix->cols] == (int64_t)row) {
        row++;
    }
    return row == matrix->rows;
}

static bool is_fused(const Table *table) {
    const TextSource *source = table->reader->source;
    const Span text = source->text;
    return source->may_be_fused && !span_find(text, '\n') && !span_find(text, '\r') &&
           (holds_value(
                (Cells){table->context, text, likeliest_separator(separator_signs(text))}) ||
            span_find(text, '0') || span_find(text, '1'));
}

bool table_read(Reader *reader, Span text) {
    const Header header = reader->source->header;
    Table table = {.reader = reader,
                   .context = reader->call->context,
                   .text = text,
                   .heading = span_head(text, 0)};
    if (is_fused(&table)) {
        return reader_fail(reader, FAULT_AMBIGUOUS_INPUT, text.at,
                           phrase("the body is one line with no line end, as when curl -d @FILE "
                                  "strips them and fuses the rows; use --data-binary @FILE, or end "
                                  "a single row with a newline"));
    }
    read_declaration(&table);
    if (header == HEADER_PRESENT) {
        table = below(table);
    }
    find_separator(&table);
    if (header != HEADER_ABSENT && !skip_titles(&table)) {
        return false;
    }
    Span line;
    if (!peek_line(&table, &line)) {
        return reader_fail(
            reader, FAULT_MALFORMED_BODY, text.at,
            phrase(
                "there is no row of numbers%s; send a grid such as 1,0,1 with "
                "a row on each line, or a JSON object. For a file, curl takes --data-binary @FILE",
                header == HEADER_PRESENT ? " below the header" : ""));
    }
    if (heads_index(&table, table.heading, line)) {
        return refuse_index(&table, table.heading.at, "");
    }
    if (header != HEADER_UNSTATED) {
        return read_rows(&table);
    }
    const char *keep = span_size(table.heading) ? ". If it is cells, add header=true"
                                                : ". If it is cells, add header=false";
    return weigh_first_line(&table, line) && read_rows(&table) &&
           (!has_bare_index(&table) || refuse_index(&table, reader->first_row.at, keep));
}
