#include "api/request/text/cells/cell.h"

#include "api/base/number.h"

static const char *const MISSING[] = {
    "n/a",  "n.a.",    "na",      "<na>",  "nan",    "-nan",  "null",   "\\N",      "none",
    "nil",  "-",       "–",       "—",     "?",      "inf",   "-inf",   "infinity", "-infinity",
    "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", NULL};
static const char *const ELLIPSES[] = {"...", "..", "…", NULL};

/* A spreadsheet's error is # and a word in capitals, in the user's language. Unlike #TODO, the word
 * has punctuation or an accent (\xc3 to \xc5 in UTF-8), or is as short as in #NV. */
bool looks_like_error(Span cell) {
    cell = span_head(cell, ENOUGH_BYTES);
    return span_skip(&cell, "#") && span_size(cell) > 0 &&
           !span_has_any(cell, " :abcdefghijklmnopqrstuvwxyz") &&
           (isupper((unsigned char)*cell.at)
                ? span_size(cell) <= 3 || span_has_any(cell, "/!?_\xc3\xc4\xc5")
                : (*cell.at == '#' && cell.end[-1] == '#') ||
                      (!isascii(*cell.at) && span_has_any(cell, "/!?")));
}

static bool is_missing(Span cell) {
    return span_is_any(cell, MISSING) || (looks_like_error(cell) && is_one_of(cell.end[-1], "!?"));
}

static bool skip_digits(Span *span) {
    const char *start = span->at;
    while (span->at < span->end && is_digit(*span->at)) {
        span->at++;
    }
    return span->at > start;
}

static bool has_decimal_comma(Span cell) {
    span_skip(&cell, "-");
    return skip_digits(&cell) && span_skip(&cell, ",") && skip_digits(&cell) && cell.at == cell.end;
}

static bool skip_character(Span *span, const char *set) {
    const size_t length = utf8_length(span->at, span_size(*span));
    const bool found = length > 0 && memmem(set, strlen(set), span->at, length);
    span->at += found ? length : 0;
    return found;
}

/* The UTF-8 characters that start with C2 or E2 are spaces, dashes, currency signs and the like. */
static bool skip_ornament(Span *span) {
    const size_t length =
        is_one_of(*span->at, "\xc2\xe2") ? utf8_length(span->at, span_size(*span)) : 0;
    span->at += length;
    return length > 0 || skip_character(span, " \t+-.,;'\"()%$_|/\u3000，");
}

/* Whether the digits before `rest` start a date or a range, such as 2025-08, which suits a title.
 */
static bool continues_as_date(Span rest) {
    return span_skip(&rest, "-")
               ? skip_digits(&rest)
               : span_skip(&rest, "/") && skip_digits(&rest) && span_skip(&rest, "/");
}

static bool is_formatted_number(Span cell) {
    const char *enough = span_head(cell, ENOUGH_BYTES).end;
    bool has_digit = false;
    while (cell.at < enough) {
        if (skip_digits(&cell) || skip_character(&cell, "０１２３４５６７８９¼½¾")) {
            has_digit = true;
            if (continues_as_date(cell)) {
                return false;
            }
        } else if (!skip_ornament(&cell)) {
            return false;
        }
    }
    return has_digit;
}

CellType cell_read(Span cell, int64_t *value) {
    static const CellType OF_NUMBER[] = {
        [NUMBER_WHOLE] = CELL_INTEGER,
        [NUMBER_FRACTION] = CELL_FRACTION,
        [NUMBER_TOO_LARGE] = CELL_TOO_LARGE,
        [NUMBER_AMBIGUOUS] = CELL_THOUSAND,
    };
    NumberKind number = number_parse_typed(cell.at, span_size(cell), value);
    if (number != NUMBER_MALFORMED) {
        return OF_NUMBER[number];
    }
    cell = span_head(cell, LONGEST_TYPED_NUMBER);
    const bool truth = span_is(cell, "true");
    if (truth || span_is(cell, "false")) {
        *value = truth;
        return CELL_BOOLEAN;
    }
    return span_size(cell) == 0          ? CELL_EMPTY
           : is_missing(cell)            ? CELL_MISSING
           : span_is_any(cell, ELLIPSES) ? CELL_ELLIPSIS
           : has_decimal_comma(cell)     ? CELL_DECIMAL_COMMA
           : is_formatted_number(cell)   ? CELL_FORMATTED
                                         : CELL_WORD;
}

CellType cell_type(Span cell) {
    return cell_read(cell, &(int64_t){0});
}

bool next_integer(Cells *cells, int64_t *value) {
    Span cell;
    return next_cell(cells, &cell) && cell_read(cell, value) == CELL_INTEGER;
}

bool is_value(Span cell) {
    return span_size(cell) > 0 && cell_type(cell) != CELL_WORD;
}

bool cells_have_value(Cells cells) {
    for (Span cell; next_cell(&cells, &cell);) {
        if (is_value(cell)) {
            return true;
        }
    }
    return false;
}

bool cells_have_word(Cells cells) {
    enum { ENOUGH_CELLS = 8 };
    bool has_value = false;
    Span cell;
    for (size_t i = 0; (i < ENOUGH_CELLS || !has_value) && next_cell(&cells, &cell); i++) {
        if (is_value(cell)) {
            has_value = true;
        } else if (span_size(cell) > 0 && !looks_like_error(cell)) {
            return true;
        }
    }
    return false;
}

bool is_lettered(Span line) {
    line = span_head(line, ENOUGH_BYTES);
    for (const char *at = line.at; line.end - at > 2; at++) {
        if (isalpha((unsigned char)at[0]) && isalpha((unsigned char)at[1]) &&
            isalpha((unsigned char)at[2]) && at[0] != at[1] && at[1] != at[2] && at[0] != at[2]) {
            return true;
        }
    }
    return false;
}
