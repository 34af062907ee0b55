#include "api/request/text/literal/literal.h"

enum { MAX_DEPTH = 5 };

static const char OWN_BRACKETS[] = "a row in brackets of its own, as in [[1,1],[0,1]]";

bool refuse_syntax(Reader *reader, Span text, const char *expected) {
    skip_gap(reader, &text);
    Span line;
    Span rest = text;
    Phrase found = next_line(reader->context, &rest, &line)
                       ? phrase("%s is out of place", quoted(line).text)
                       : phrase("the text ends too soon");
    return reader_fail(reader, FAULT_MALFORMED_BODY, text.at,
                       phrase("%s: expected %s", found.text, expected));
}

static bool skip_closer(Reader *reader, Span *text, char closer) {
    return skip_token(reader, text, (const char[]){closer, '\0'});
}

static const char *find_closer(Reader *reader, Span text, char closer) {
    return search_any(reader->context, text, (const char[]){closer, '\0'});
}

static bool skip_separator(Reader *reader, Span *text) {
    return skip_token(reader, text, ",") || skip_token(reader, text, ";");
}

static bool skip_quote(Reader *reader, Span *text) {
    return skip_token(reader, text, "\"") || skip_token(reader, text, "'");
}

/* A list, its first item if that is a list too, and so on down to a list of cells. */
typedef struct {
    List lists[MAX_DEPTH];
    size_t last;
} Nest;

/* Inside square brackets each item is a row, so the nest goes no deeper unless the item is a call.
 */
static Nest nest_of(Reader *reader, List list) {
    Nest nest = {.lists = {list}};
    for (bool in_square = false; nest.last + 1 < MAX_DEPTH; nest.lists[++nest.last] = list) {
        const char closer = list.closer;
        if ((in_square && closer != ')') || !find_list(reader, list.inside, &list)) {
            break;
        }
        in_square |= closer == ']';
    }
    return nest;
}

/* Whether the brackets are no list, as in "v[0]", "Sales (2024)", "(8)" or "Range [0; 9]": they
 * hold one cell, in round brackets or after a name, or they hold an interval after a word. */
static bool is_aside(Reader *reader, const List *list) {
    Span cells = span_head(list->inside, ENOUGH_BYTES);
    skip_gap(reader, &cells);
    while (cells.at < cells.end && *cells.at != list->closer &&
           !is_one_of(*cells.at, ",; \t\r\n")) {
        cells.at++;
    }
    const bool follows_word = span_size(list->type) > 0 && list->type.end[-1] == ' ';
    return (list->closer == ')' || span_size(list->type) > 0) &&
           (cells.at == cells.end || !is_one_of(*cells.at, follows_word ? ", \t" : ",; \t"));
}

/* Whether a list of cells is one of several: another like it follows, or a tuple's last comma. */
static bool has_sibling(Reader *reader, const List *list) {
    const char *close = find_closer(reader, list->inside, list->closer);
    Span rest = {close ? close + 1 : list->inside.end, list->inside.end};
    List next;
    return (skip_separator(reader, &rest) && skip_closer(reader, &rest, ')')) ||
           (find_list(reader, rest, &next) && next.closer == list->closer &&
            nest_of(reader, next).last == 0);
}

bool literal_is_grid(Reader *reader, List list) {
    const Nest nest = nest_of(reader, list);
    if (!starts_cell(reader, nest.lists[nest.last].inside) ||
        (nest.last == 0 && is_aside(reader, &list))) {
        return false;
    }
    Span cells = span_head(list.inside, ENOUGH_BYTES);
    const char *close = span_find(cells, list.closer);
    cells.end = close ? close : cells.end;
    if (nest.last > 0 || skip_quote(reader, &cells)) {
        return true;
    }
    Span rest = {cells.end + (close != NULL), list.inside.end};
    const bool is_whole =
        span_find(cells, ';') || skip_token(reader, &rest, ";") || rest.at == rest.end;
    return !cells_have_word(cells_as_shown(reader->context, cells)) &&
           (!close || has_sibling(reader, &list) || (list.closer != ')' && is_whole));
}

/* Takes all up to `closer`, and moves past that. */
static bool take_until(Reader *reader, Span *text, char closer, Span *taken) {
    const char *close = find_closer(reader, *text, closer);
    if (!close) {
        return refuse_syntax(reader, (Span){text->end, text->end},
                             phrase("%c to close the row", closer).text);
    }
    const bool is_escaped = closer == ']' && close[-1] == '\\'; /* As Markdown has it. */
    *taken = (Span){text->at, close - is_escaped};
    text->at = close + 1;
    return context_spend(reader->context, span_size(*taken) + 1);
}

static bool add_cells(Reader *reader, Span row) {
    const char separator = search_any(reader->context, row, ",") ? ',' : ' ';
    return reader_add_row(reader, (Cells){reader->context, row, separator});
}

/* NumPy's array([[1, 1]], dtype=int8), from after its argument. */
static bool close_call(Reader *reader, Span *text, char closer) {
    if (skip_token(reader, text, ",") && skip_token(reader, text, "dtype") &&
        skip_token(reader, text, "=")) {
        skip_quote(reader, text);
        take_word(reader, text);
        skip_quote(reader, text);
    }
    return skip_closer(reader, text, closer) ||
           refuse_syntax(reader, *text, phrase("%c to close the array", closer).text);
}

static bool read_row(Reader *reader, Span *text) {
    Span row = {0};
    List list;
    skip_gap(reader, text);
    if (span_size(*text) > 1 && is_opener(text->at[0]) && is_digit(text->at[1])) {
        const char closer = closer_of(*text->at++); /* The usual row needs no search for a type. */
        return take_until(reader, text, closer, &row) && add_cells(reader, row);
    }
    if (reader->kind == CELLS_BITS && skip_quote(reader, text)) {
        return take_until(reader, text, text->at[-1], &row) && reader_add_run(reader, row);
    }
    if (find_list(reader, *text, &list)) {
        const bool is_call = list.closer == ')' && find_list(reader, list.inside, &list);
        *text = list.inside;
        return take_until(reader, text, list.closer, &row) && add_cells(reader, row) &&
               (!is_call || close_call(reader, text, ')'));
    }
    const Span here = *text;
    if (skip_token(reader, text, "...") || skip_token(reader, text, "…")) {
        return add_cells(reader, (Span){here.at, text->at});
    }
    return refuse_syntax(reader, here,
                         reader->grid.matrix.rows
                             ? "another row in brackets, or the bracket that closes the grid"
                             : OWN_BRACKETS);
}

/* Reads rows up to `closer`, and moves past it. If `closer` is 0, reads as many rows as follow. */
static bool read_rows(Reader *reader, Span *text, char closer) {
    List next;
    do {
        if (!read_row(reader, text)) {
            return false;
        }
        skip_separator(reader, text);
    } while (closer ? !skip_closer(reader, text, closer) : find_list(reader, *text, &next));
    return true;
}

/* Round brackets may hold the arguments of a call, as in zeros(2, 3), and Rust's vec![0; 3] repeats
 * a cell, so neither is a flat list. */
static bool read_flat(Reader *reader, const List *list, Span inside) {
    const bool is_flat = reader->source->may_be_flat && list->closer != ')' &&
                         reader->grid.matrix.rows == 0 && !search_any(reader->context, inside, ";");
    return is_flat ? add_cells(reader, inside) : refuse_syntax(reader, list->inside, OWN_BRACKETS);
}

/* Reads MATLAB's [1 1; 0 1], where a semicolon or a line end closes each row. A list is flat if it
 * has neither, or if a line of it ends with a comma. */
static bool read_matrix(Reader *reader, const List *list, Span *text) {
    Context *context = reader->context;
    Span inside = {0};
    if (!take_until(reader, text, list->closer, &inside)) {
        return false;
    }
    if (span_find(list->type, '!') || !search_any(context, search_trim(context, inside), ";\n\r")) {
        return read_flat(reader, list, inside);
    }
    for (Span line, rest = inside; next_line(context, &rest, &line);) {
        line = search_trim(context, line);
        for (skip_gap(reader, &line); line.at < line.end; skip_gap(reader, &line)) {
            const char *semicolon = search_any(context, line, ";");
            const Span row =
                search_trim(context, (Span){line.at, semicolon ? semicolon : line.end});
            if (!semicolon && row.end[-1] == ',') {
                return read_flat(reader, list, inside);
            }
            if (!context_spend(context, 1) || !add_cells(reader, row)) {
                return false;
            }
            line.at = semicolon ? semicolon + 1 : line.end;
            line.at = span_is(search_trim(context, line), "...") ? line.end
                                                                 : line.at; /* It goes on below. */
        }
    }
    return true;
}

/* The first list of cells is a row if it stands inside square brackets or braces, if another
 * follows it, or if it is a call within a call, as in listOf(listOf(1, 2)). Otherwise, as in [1 2;
 * 3 4], it holds the whole grid. */
bool literal_read(Reader *reader, List list, Span *rest) {
    const Nest nest = nest_of(reader, list);
    const List *cells = &nest.lists[nest.last];
    size_t depth = nest.last; /* Of the lists round the first row. */
    while (depth > 0 && nest.lists[depth - 1].closer == ')') {
        depth--;
    }
    const bool is_row =
        depth > 0 || has_sibling(reader, cells) || (nest.last > 0 && span_size(cells->type));
    depth = depth > 0 ? depth : nest.last;
    *rest = is_row ? (Span){nest.lists[depth].type.at, list.inside.end} : cells->inside;
    if (depth > 0 && nest.lists[depth - 1].closer == ']' && cells->closer == ')' &&
        span_size(cells->type) > 0 && is_aside(reader, cells)) {
        return refuse_syntax(reader, *rest, OWN_BRACKETS); /* As in [Array(3), Array(3)]. */
    }
    bool is_read = reader_reserve(reader, *rest);
    if (is_row) {
        const char closer = (char)(depth > 0 ? nest.lists[--depth].closer : 0);
        is_read = is_read && read_rows(reader, rest, closer);
    } else if (reader->kind == CELLS_BITS && skip_quote(reader, &(Span){rest->at, rest->end})) {
        is_read = is_read && read_rows(reader, rest, cells->closer);
    } else {
        is_read = is_read && read_matrix(reader, cells, rest);
    }
    while (is_read && depth > 0) {
        is_read = close_call(reader, rest, nest.lists[--depth].closer);
    }
    return is_read;
}
