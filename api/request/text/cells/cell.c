#include "api/request/text/cells/cell.h"

#include <ctype.h>

#include "api/base/number.h"
#include "api/base/phrase.h"

static const char *const MISSING[] = {
    "n/a",  "n.a.",    "na",      "<na>",  "nan",    "-nan",  "null",   "\\N",      "none",
    "nil",  "-",       "–",       "—",     "?",      "inf",   "-inf",   "infinity", "-infinity",
    "#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!", NULL};
static const char *const ELLIPSES[] = {"...", "..", "…", NULL};

static bool is_among(Span cell, const char *const *words) {
    while (*words && !span_is(cell, *words)) {
        words++;
    }
    return *words;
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

/* U+FF10 to U+FF19, which East Asian keyboards type. */
static bool skip_wide_digit(Span *span) {
    Span rest = *span;
    bool found = span_skip(&rest, "\xef\xbc") && rest.at < rest.end &&
                 (unsigned char)*rest.at >= 0x90 && (unsigned char)*rest.at <= 0x99;
    span->at += found ? 3 : 0;
    return found;
}

/* The UTF-8 characters that start with C2 or E2 are spaces, dashes, currency signs and the like. */
static bool skip_ornament(Span *span) {
    bool found = is_one_of(*span->at, " \t+-.,;'\"()%$_|/\xc2\xe2");
    size_t length = found ? utf8_length(span->at, span_size(*span)) : 0;
    span->at += length;
    return length > 0;
}

static bool skip_fraction_sign(Span *span) {
    return span_skip(span, "¼") || span_skip(span, "½") || span_skip(span, "¾");
}

/* Whether what follows some digits makes them a date or a range, as titles have. */
static bool continues_as_date(Span rest) {
    return span_skip(&rest, "-")
               ? skip_digits(&rest)
               : span_skip(&rest, "/") && skip_digits(&rest) && span_skip(&rest, "/");
}

static bool is_formatted_number(Span cell) {
    enum { ENOUGH_BYTES = 256 };
    const char *enough = span_head(cell, ENOUGH_BYTES).end;
    bool has_digit = false;
    while (cell.at < enough) {
        if (skip_digits(&cell) || skip_wide_digit(&cell) || skip_fraction_sign(&cell)) {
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
    const bool truth = span_is(cell, "true");
    if (truth || span_is(cell, "false")) {
        *value = truth;
        return CELL_BOOLEAN;
    }
    return span_size(cell) == 0        ? CELL_EMPTY
           : is_among(cell, MISSING)   ? CELL_MISSING
           : is_among(cell, ELLIPSES)  ? CELL_ELLIPSIS
           : has_decimal_comma(cell)   ? CELL_DECIMAL_COMMA
           : is_formatted_number(cell) ? CELL_FORMATTED
                                       : CELL_WORD;
}

bool next_integer(Cells *cells, int64_t *value) {
    Span cell;
    return next_cell(cells, &cell) && cell_read(cell, value) == CELL_INTEGER;
}

bool is_value(Span cell) {
    int64_t value = 0;
    return span_size(cell) > 0 && cell_read(cell, &value) != CELL_WORD;
}

Content content_of(Cells cells) {
    enum { ENOUGH_CELLS = 8 };
    Content content = {0};
    Span cell;
    for (size_t i = 0; (i < ENOUGH_CELLS || !content.has_value) && next_cell(&cells, &cell); i++) {
        const bool found = is_value(cell);
        content.has_value |= found;
        content.has_word |= !found && span_size(cell) > 0;
    }
    return content;
}

bool is_lettered(Span line) {
    enum { ENOUGH_BYTES = 256 };
    line = span_head(line, ENOUGH_BYTES);
    for (const char *at = line.at; line.end - at > 2; at++) {
        if (isalpha((unsigned char)at[0]) && isalpha((unsigned char)at[1]) &&
            isalpha((unsigned char)at[2]) && at[0] != at[1] && at[1] != at[2] && at[0] != at[2]) {
            return true;
        }
    }
    return false;
}
