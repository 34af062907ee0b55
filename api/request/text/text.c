/* A refusal advises `header`, `mark` or `format` only after the text has been read again with it,
 * so that the advice is known to work. */
#include "api/request/text/text.h"

#include "api/request/text/literal/pasted.h"
#include "api/request/text/table/table.h"
#include "solvers/base/common.h"

/* Formats that would pass for a grid, by how one of their first few lines starts. */
static const struct {
    const char *start;
    FaultCode code;
    const char *detail;
} LOOKALIKES[] = {
    {"%MatrixMarket", FAULT_UNSUPPORTED_FORMAT,
     "this is a Matrix Market file, which lists entries and not rows; write the whole matrix with "
     "a row on each line"},
    {"# type: sparse matrix", FAULT_UNSUPPORTED_FORMAT,
     "this is Octave's list of a sparse matrix's entries; save full(m) instead"},
    {"[1,] ", FAULT_AMBIGUOUS_INPUT,
     "R has printed a label before each row; write the matrix with write.table(m, row.names = "
     "FALSE, col.names = FALSE)"},
};

static bool admit_kind_of_file(Reader *reader, Span text) {
    Span line;
    for (int i = 0; i < 4 && next_line(reader->context, &text, &line); i++) {
        line = search_trim(reader->context, line);
        if (is_digit(*line.at)) {
            break;
        }
        for (size_t kind = 0; kind < COUNT_OF(LOOKALIKES); kind++) {
            Span rest = {line.at + span_is(span_head(line, 2), "%%"), line.end};
            if (span_skip(&rest, LOOKALIKES[kind].start)) {
                return reader_fail(reader, LOOKALIKES[kind].code, line.at,
                                   phrase("%s", LOOKALIKES[kind].detail));
            }
        }
    }
    return true;
}

static bool read_any_form(Reader *reader) {
    if (reader->context->halt) { /* No further trial starts after the deadline. */
        return false;
    }
    const Span text = unfence(reader->context, reader->source->text);
    Span paste = text;
    return admit_kind_of_file(reader, text) &&
           (pasted_find(reader, &paste) ? pasted_read(reader, paste) : table_read(reader, text)) &&
           (reader->source->format != FORMAT_PAIRS || reader->grid.matrix.cols == 2 ||
            refuse_no_pair(reader, reader->first_row.at));
}

static Reader reader_make(Call *call, const TextSource *source, bool is_drawn) {
    const Legend bits = {.mark = span_of("1"), .other = span_of("0")};
    const Legend drawn = {.mark = source->mark, .is_stated = span_size(source->mark) > 0};
    const FieldSpec *list = spec_find_kind(call->schema.fields, FIELD_CELLS);
    return (Reader){.call = call,
                    .context = call->context,
                    .source = source,
                    .kind = is_drawn                            ? CELLS_BITS
                            : source->format == FORMAT_UNSTATED ? source->cells
                                                                : CELLS_INTEGERS,
                    .grid.list = source->format == FORMAT_PAIRS ? list : NULL,
                    .header = source->header,
                    .is_drawn = is_drawn,
                    .legend = is_drawn ? drawn : bits};
}

/* Refuses the text, with a better message, if it reads as a grid of characters. Even a reading that
 * succeeded may be wrong: it can take the size 10 for a row, and walls of # for comments. */
static bool refuse_drawing(Reader *reader) {
    Reader trial = reader_make(reader->call, reader->source, true);
    trial.keeps_nothing = true;
    const FieldSpec *field = spec_find_kind(reader->call->schema.fields, FIELD_MARK);
    if (read_any_form(&trial)) {
        reader_fail(reader, field ? FAULT_MISSING_FIELD : FAULT_INVALID_VALUE, trial.first_row.at,
                    field ? legend_ask_for_mark(reader->call, &trial.legend, field)
                          : phrase("the grid is drawn in characters, but cells must be numbers"));
        return true;
    }
    /* One row of letters may be headings, and characters above 0s and 1s were a title. */
    const size_t rows = trial.grid.matrix.rows;
    const Refusal *refusal = &trial.refusal;
    if (!field || rows == 0 || !refusal->code ||
        (rows == 1 && isalpha((unsigned char)*trial.legend.mark.at)) ||
        search_any(reader->context, (Span){trial.first_row.at, reader->source->text.end}, "01")) {
        return false;
    }
    reader_fail(reader, refusal->code, refusal->at, refusal->detail);
    return true;
}

/* Whether this `header` skips or keeps the line in doubt; 0 if the text is still refused. */
static Fixes try_header(const Reader *reader, Header header, Refusal *later) {
    Reader trial = reader_make(reader->call, reader->source, reader->is_drawn);
    trial.header = header;
    trial.keeps_nothing = reader->keeps_nothing;
    const Span line = reader->refusal.line;
    const Mark mark = context_mark(reader->context);
    const bool is_read = read_any_form(&trial);
    context_rewind(reader->context, mark);
    if (trial.refusal.code && trial.refusal.at > line.end) {
        *later = trial.refusal;
    }
    /* Skipping the line is bad advice if it held the only x. */
    const bool lacks_field = reader->refusal.fixes == SKIP_LINE && !reader->refusal.last_resort &&
                             reader->source->unnamed && !reader->source->has_unnamed &&
                             trial.grid.scalar_count == 0;
    return !is_read || lacks_field ? 0 : trial.first_row.at < line.end ? KEEP_LINE : SKIP_LINE;
}

static void advise_header(Reader *reader) {
    Refusal *refusal = &reader->refusal;
    const Fixes wanted = refusal->fixes;
    Refusal later = *refusal;
    const Fixes if_true = wanted & try_header(reader, HEADER_PRESENT, &later);
    const Fixes if_false = wanted & KEEP_LINE ? try_header(reader, HEADER_ABSENT, &later) : 0;
    const char *name = call_wording(reader->call, "header", "--header");
    const char *when = if_true != SKIP_LINE   ? "to keep it and skip only the titles"
                       : refusal->last_resort ? "if this line is only a title"
                                              : "if the first line is a header";
    const Phrase advice = !if_false ? phrase("%s, add %s=true", when, name)
                          : if_true == SKIP_LINE
                              ? phrase("add %s=true to skip it, or %s=false to keep it", name, name)
                              : phrase("to keep it, add %s=false", name);
    if (if_true || if_false) {
        refusal->detail = phrase("%s; %s", refusal->detail.text, advice.text);
    } else if (wanted == (SKIP_LINE | KEEP_LINE)) {
        *refusal = later; /* Whichever the line is, the text has another fault. */
    }
}

/* Whether the text reads with the format, if need be once `header` has settled its first line. */
static bool try_format(const Reader *reader, Format format, bool reads_as_costs) {
    TextSource source = *reader->source;
    source.format = format;
    Reader trial = reader_make(reader->call, &source, false);
    trial.keeps_nothing = true;
    const Mark mark = context_mark(reader->context);
    const bool is_read = read_any_form(&trial);
    context_rewind(reader->context, mark);
    if (format == FORMAT_PAIRS && trial.bits_seen > INT32_MAX) {
        return false; /* No row or column is negative, or so large. */
    }
    if (reads_as_costs && trial.edge_width > 2 && trial.grid.matrix.rows <= trial.edge_width) {
        return false; /* Three rows of three costs are hardly pairs with weights. */
    }
    if (trial.grid.matrix.cols == 1 && reader->count > reader->grid.matrix.rows) {
        return false; /* Rows such as 110 and 121 are no column of costs. */
    }
    Refusal later;
    return is_read || (trial.refusal.fixes & KEEP_LINE && source.header == HEADER_UNSTATED &&
                       (try_header(&trial, HEADER_ABSENT, &later) ||
                        try_header(&trial, HEADER_PRESENT, &later)));
}

static void advise_formats(Reader *reader) {
    if (reader->is_drawn || reader->source->format != FORMAT_UNSTATED ||
        !spec_find_kind(reader->call->schema.fields, FIELD_FORMAT)) {
        return;
    }
    const bool as_costs = try_format(reader, FORMAT_COSTS, false);
    if (try_format(reader, FORMAT_PAIRS, as_costs)) {
        advise_format(reader->call, FORMAT_PAIRS, &reader->refusal.detail);
    }
    if (as_costs) {
        advise_format(reader->call, FORMAT_COSTS, &reader->refusal.detail);
    }
}

static void report(Reader *reader) {
    const TextSource *source = reader->source;
    Refusal *refusal = &reader->refusal;
    if (refusal->last_resort) {
        refusal->detail = phrase("%s; %s", refusal->detail.text, refusal->last_resort);
    }
    Position position = search_position(reader->context, (Span){source->text.at, refusal->at});
    if (!source->place) {
        call_fail_in_text(reader->call, refusal->code, position, refusal->detail);
        return;
    }
    /* The text is a string in valid JSON, so the position counts from the start of that string. */
    const bool blames_body =
        refusal->code == FAULT_MALFORMED_BODY || refusal->code == FAULT_UNSUPPORTED_FORMAT;
    call_fail(reader->call, blames_body ? FAULT_INVALID_VALUE : refusal->code, source->place,
              phrase("line %zu, column %zu of %s: %s", position.line, position.column,
                     place_label(source->place).text, refusal->detail.text));
}

const TextGrid *text_read(Call *call, const TextSource *source) {
    Context *context = call->context;
    const Mark mark = context_mark(context);
    Reader reader = reader_make(call, source, span_size(source->mark) > 0);
    const bool is_read = read_any_form(&reader);
    Matrix *matrix = &reader.grid.matrix;
    const bool may_be_drawing =
        is_read ? matrix->rows == 1 &&
                      search_any(context, (Span){reader.first_row.end, source->text.end}, "#")
                : matrix->rows <= 1;
    if ((!reader.is_drawn && source->format == FORMAT_UNSTATED && may_be_drawing &&
         refuse_drawing(&reader)) ||
        !is_read) {
        context_rewind(context, mark);
        if (reader.refusal.fixes && source->header == HEADER_UNSTATED) {
            advise_header(&reader);
        }
        advise_formats(&reader);
        if (!context->halt) {
            report(&reader);
        }
        return NULL;
    }
    if (reader.count > reader.capacity) {
        *matrix = (Matrix){.rows = matrix->rows, .cols = matrix->cols};
    }
    TextGrid *grid = context_alloc(context, 1, sizeof *grid);
    if (grid) {
        *grid = reader.grid;
    }
    return context->halt ? NULL : grid;
}
