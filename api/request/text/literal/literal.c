#include "api/request/text/literal/literal.h"

static const char OWN_BRACKETS[] = "a row in brackets of its own, as in [[1,1],[0,1]]";

bool refuse_syntax(Reader *reader, Span text, const char *expected) {
    skip_gap(&text);
    Span line;
    Span rest = text;
    Phrase found = next_line(reader->call->context, &rest, &line)
                       ? phrase("\"%s\" is out of place", excerpt(line.at, span_size(line)).text)
                       : phrase("the text ends too soon");
    return reader_fail(reader, FAULT_MALFORMED_BODY, text.at,
                       phrase("%s: expected %s", found.text, expected));
}

static bool skip_closer(Span *text, char closer) {
    return skip_token(text, (const char[]){closer, '\0'});
}

static bool starts_string(Span *text) {
    skip_gap(text);
    return text->at < text->end && (*text->at == '"' || *text->at == '\'');
}

/* The text after a list of cells, and after any comma or semicolon there. */
static Span after_cells(const List *list) {
    const char *close = span_find(list->inside, list->closer);
    Span rest = {close ? close + 1 : list->inside.end, list->inside.end};
    (void)(skip_token(&rest, ",") || skip_token(&rest, ";"));
    return rest;
}

/* Whether a list of cells is followed by another like it. */
static bool has_sibling(const List *list) {
    List next;
    List inner;
    return find_list(after_cells(list), &next) && next.closer == list->closer &&
           !find_list(next.inside, &inner);
}

static bool leads_to_cell(List list) {
    enum { MAX_DEPTH = 5 };
    for (int depth = 1; depth < MAX_DEPTH && find_list(list.inside, &list);) {
        depth++;
    }
    return starts_cell(list.inside);
}

/* A lone number in round brackets is an accountant's negative. */
bool literal_is_grid(const List *list) {
    enum { ENOUGH_BYTES = 256 };
    if (!leads_to_cell(*list)) {
        return false;
    }
    Span cells = span_head(list->inside, ENOUGH_BYTES);
    const char *close = span_find(cells, list->closer);
    cells.end = close ? close : cells.end;
    List inner;
    if (find_list(list->inside, &inner) || starts_string(&cells) || !close) {
        return true;
    }
    return list->closer == ')' ? span_has_any(cells, ", ") && has_sibling(list)
                               : span_find(cells, ';') || has_sibling(list);
}

/* Takes all up to `closer`, and moves past that. */
static bool take_until(Reader *reader, Span *text, char closer, Span *taken) {
    const char *close = span_find(*text, closer);
    if (!close) {
        return refuse_syntax(reader, (Span){text->end, text->end},
                             phrase("%c to close the row", closer).text);
    }
    *taken = (Span){text->at, close};
    text->at = close + 1;
    return context_spend(reader->call->context, span_size(*taken) + 1);
}

static bool add_cells(Reader *reader, Span row) {
    return reader_add_row(reader,
                          (Cells){reader->call->context, row, span_find(row, ',') ? ',' : ' '});
}

/* NumPy's array([[1, 1]], dtype=int8), from after its argument. */
static bool close_call(Reader *reader, Span *text, char closer) {
    if (skip_token(text, ",") && skip_token(text, "dtype") && skip_token(text, "=")) {
        take_word(text);
    }
    return skip_closer(text, closer) ||
           refuse_syntax(reader, *text, phrase("%c to close the array", closer).text);
}

static bool read_row(Reader *reader, Span *text) {
    Span row = {0};
    List list;
    skip_gap(text);
    if (span_size(*text) > 1 && is_opener(text->at[0]) && is_digit(text->at[1])) {
        const char closer = closer_of(*text->at++); /* The usual row needs no search for a type. */
        return take_until(reader, text, closer, &row) && add_cells(reader, row);
    }
    if (reader->kind == CELLS_BITS && starts_string(text)) {
        const char quote = *text->at++;
        return take_until(reader, text, quote, &row) && reader_add_run(reader, row);
    }
    if (find_list(*text, &list)) {
        const bool is_call = list.closer == ')' && find_list(list.inside, &list);
        *text = list.inside;
        return take_until(reader, text, list.closer, &row) && add_cells(reader, row) &&
               (!is_call || close_call(reader, text, ')'));
    }
    const Span here = *text;
    if (skip_token(text, "...") || skip_token(text, "…")) {
        return reader_refuse_ellipsis(reader, here.at);
    }
    return refuse_syntax(reader, here,
                         reader->grid.matrix.rows
                             ? "another row in brackets, or the bracket that closes the grid"
                             : OWN_BRACKETS);
}

/* Up to `closer`, and past it; or, if that is 0, for as long as there are rows. */
static bool read_rows(Reader *reader, Span *text, char closer) {
    List next;
    do {
        if (!read_row(reader, text)) {
            return false;
        }
        (void)(skip_token(text, ",") || skip_token(text, ";"));
    } while (closer ? !skip_closer(text, closer) : find_list(*text, &next));
    return true;
}

/* MATLAB's [1 1; 0 1]. With one row it would be a flat list, which may have lost its shape; so may
 * one that goes on after a comma. Rust's vec![0; 3] repeats a cell. */
static bool read_matrix(Reader *reader, const List *list, Span *text) {
    Context *context = reader->call->context;
    Span inside = {0};
    if (!take_until(reader, text, list->closer, &inside)) {
        return false;
    }
    if (span_find(list->type, '!') || !span_has_any(span_trim(inside), ";\n\r")) {
        return refuse_syntax(reader, list->inside, OWN_BRACKETS);
    }
    for (Span line; next_line(context, &inside, &line);) {
        for (skip_gap(&line); line.at < line.end; skip_gap(&line)) {
            const char *semicolon = span_find(line, ';');
            const Span row = span_trim((Span){line.at, semicolon ? semicolon : line.end});
            if (!semicolon && row.end[-1] == ',') {
                return refuse_syntax(reader, list->inside, OWN_BRACKETS);
            }
            if (!context_spend(context, 1) || !add_cells(reader, row)) {
                return false;
            }
            line.at = semicolon ? semicolon + 1 : line.end;
        }
    }
    return true;
}

/* Whether the list only wraps `inner`, which is then the grid. Round brackets about one row do too,
 * as in zeros((2, 3)), unless a comma makes them a tuple or the row has a type, as in Kotlin. */
static bool is_call(const List *list, List *inner) {
    List row;
    if (list->closer == ']' || !find_list(list->inside, inner)) {
        return false;
    }
    if (find_list(inner->inside, &row)) {
        return true;
    }
    const Span rest = after_cells(inner);
    Span ahead = rest;
    const bool is_tuple = rest.at[-1] == ',' && skip_closer(&ahead, ')');
    Span cells = inner->inside;
    return list->closer == ')' && !has_sibling(inner) &&
           ((starts_string(&cells) && inner->closer == ']' && span_size(list->type)) ||
            (!is_tuple && span_size(inner->type) == 0));
}

bool literal_read(Reader *reader, List list, Span *rest) {
    enum { MAX_CALLS = 3 };
    char closers[MAX_CALLS];
    size_t calls = 0;
    List inner;
    for (; calls < MAX_CALLS && is_call(&list, &inner); list = inner) {
        closers[calls++] = list.closer;
    }
    *rest = list.inside;
    bool is_read = reader_reserve(reader, *rest);
    const bool is_flat = !find_list(list.inside, &inner);
    if (is_flat && has_sibling(&list)) {
        rest->at = list.type.at;
        is_read = is_read && read_rows(reader, rest, 0);
    } else if (is_flat && !(reader->kind == CELLS_BITS && starts_string(rest))) {
        is_read = is_read && read_matrix(reader, &list, rest);
    } else {
        is_read = is_read && read_rows(reader, rest, list.closer);
    }
    while (is_read && calls > 0) {
        is_read = close_call(reader, rest, closers[--calls]);
    }
    return is_read;
}
