#include "api/request/text/pasted.h"

#include <ctype.h>

#include "api/request/text/cell.h"

static bool skip(Span *text, const char *token) {
    while (text->at < text->end && is_space(*text->at)) {
        text->at++;
    }
    return span_skip(text, token);
}

/* A name or a value: all up to the next space or punctuation. It may be empty. */
static Span take_word(Span *text) {
    skip(text, "");
    const char *start = text->at;
    while (text->at < text->end && !is_space(*text->at) && !is_one_of(*text->at, "[]()=:;,&\"'")) {
        text->at++;
    }
    return (Span){start, text->at};
}

/* Brackets in a title, as in "width [m]" or "[Sheet1]", open no grid. */
static bool opens_grid(Span line) {
    enum { ENOUGH_BYTES = 256 };
    const char *bracket = span_find(span_head(line, ENOUGH_BYTES), '[');
    if (!bracket) {
        return false;
    }
    Span before = span_trim((Span){line.at, bracket});
    Span after = {bracket + 1, line.end};
    Span word = take_word(&after);
    int64_t value = 0;
    return (span_size(before) == 0 || is_one_of(before.end[-1], "=:(")) &&
           (span_size(word) == 0 || !isalpha((unsigned char)*word.at) ||
            cell_read(word, &value) != CELL_WORD);
}

static bool opens_object(Span line) {
    return skip(&line, "{") || skip(&line, "'{");
}

static bool assigns(Span line) {
    skip(&line, "Input:");
    return span_size(take_word(&line)) > 0 && skip(&line, "=");
}

bool pasted_find(const Reader *reader, Span *text) {
    Context *context = reader->call->context;
    Span rest = *text;
    Span line;
    if (reader->source->header == HEADER_PRESENT) {
        next_line(context, &rest, &line);
    }
    const char *start = reader->source->header == HEADER_ABSENT ? rest.at : NULL;
    while (next_line(context, &rest, &line)) {
        if (opens_grid(line) || opens_object(line)) {
            text->at = start ? start : line.at;
            return true;
        }
        if (assigns(line)) {
            start = start ? start : line.at;
        } else if (holds_value(
                       (Cells){context, line, likeliest_separator(separator_signs(line))})) {
            break;
        }
    }
    return false;
}

static bool refuse_syntax(Reader *reader, Span text, const char *expected) {
    skip(&text, "");
    Span line;
    Span rest = text;
    Phrase found = next_line(reader->call->context, &rest, &line)
                       ? phrase("\"%s\" is out of place", excerpt(line.at, span_size(line)).text)
                       : phrase("the text ends too soon");
    return reader_fail(reader, FAULT_MALFORMED_BODY, text.at,
                       phrase("%s: expected %s", found.text, expected));
}

/* From after the bracket or quote that opens a row, up to `closer`. */
static bool take_row(Reader *reader, Span *text, char closer, Span *row) {
    const char *close = span_find(*text, closer);
    if (!close) {
        return refuse_syntax(reader, (Span){text->end, text->end},
                             phrase("%c to close the row", closer).text);
    }
    *row = (Span){text->at, close};
    text->at = close + 1;
    return context_spend(reader->call->context, span_size(*row) + 1);
}

static bool read_row(Reader *reader, Span *text) {
    Span row = {0};
    if (skip(text, "[")) {
        return take_row(reader, text, ']', &row) &&
               reader_add_row(reader, row, span_find(row, ',') ? ',' : ' ');
    }
    if (reader->kind == CELLS_BITS && (skip(text, "\"") || skip(text, "'"))) {
        return take_row(reader, text, text->at[-1], &row) && reader_add_run(reader, row);
    }
    const Span here = *text;
    if (skip(text, "...") || skip(text, "…")) {
        return reader_refuse_ellipsis(reader, here.at);
    }
    return refuse_syntax(reader, here,
                         reader->grid->matrix.rows
                             ? "another row in brackets, or ] to close the grid"
                             : "a row in brackets of its own, as in [[1,1],[0,1]]");
}

/* From after the bracket that opens the grid. */
static bool read_rows(Reader *reader, Span *text) {
    do {
        if (!read_row(reader, text)) {
            return false;
        }
        skip(text, ",");
    } while (!skip(text, "]"));
    return true;
}

/* Python's array([[1, 1]], dtype=int8), from after its "([". */
static bool read_call(Reader *reader, Span *text) {
    if (!read_rows(reader, text)) {
        return false;
    }
    if (skip(text, ",") && skip(text, "dtype") && skip(text, "=")) {
        take_word(text);
    }
    return skip(text, ")") || refuse_syntax(reader, *text, ") to close the array");
}

static bool add_scalar(Reader *reader, Span statement, Span name, Span value) {
    const TextGrid *grid = reader->grid;
    const FieldSpec *unnamed = grid->matrix.rows ? reader->source->unnamed : NULL;
    int64_t number = 0;
    if (span_size(value) == 0 || span_find((Span){statement.at, value.end}, '\0') ||
        grid->scalar_count == MAX_FIELDS ||
        !(span_size(name) || (unnamed && cell_read(value, &number) != CELL_WORD))) {
        return refuse_syntax(reader, statement, "one grid, and other fields as NAME = VALUE");
    }
    return reader_add_scalar(reader, name, value);
}

/* A value runs on over a comma between digits, so that x = 1,000 is seen whole and refused. */
static Span take_value(Span *text) {
    Span value = take_word(text);
    while (span_size(value) && span_size(*text) > 1 && text->at[0] == ',' &&
           is_digit(text->at[1])) {
        text->at++;
        value.end = take_word(text).end;
    }
    return value;
}

/* The grid or another field, with or without "NAME =". */
static bool read_statement(Reader *reader, Span *text) {
    const Span statement = *text;
    Span name = take_word(text);
    if (!skip(text, "=") && !skip(text, ":")) {
        *text = statement;
        name.end = name.at;
    }
    const Span value = take_value(text);
    const bool is_call = span_size(value) > 0 && skip(text, "(");
    if ((span_size(value) > 0 && !is_call) || !skip(text, "[")) {
        return add_scalar(reader, statement, name, is_call ? span_head(value, 0) : value);
    }
    if (reader->grid->matrix.rows > 0 || reader->call->schema.is_list_name(name)) {
        return refuse_syntax(reader, statement, "one grid; send any other list in a JSON object");
    }
    return is_call ? read_call(reader, text) : read_rows(reader, text);
}

bool pasted_read(Reader *reader, Span text) {
    if (opens_object(text)) {
        return refuse_syntax(reader, text,
                             "a grid. JSON must start with its {, with no comment, title or quote "
                             "before it");
    }
    skip(&text, "Input:");
    do {
        if (!read_statement(reader, &text)) {
            return false;
        }
        (void)(skip(&text, ",") || skip(&text, ";") || skip(&text, "&"));
        /* A copied example goes on with its answer, which is ignored. */
    } while (!skip(&text, "Output") && text.at < text.end);
    const char *another = memmem(text.at, span_size(text), "Input:", strlen("Input:"));
    if (another) {
        return refuse_syntax(reader, (Span){another, text.end}, "one example; send each by itself");
    }
    return reader->grid->matrix.rows > 0 || refuse_syntax(reader, text, "a grid");
}
