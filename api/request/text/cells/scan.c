#include "api/request/text/cells/scan.h"

/* A cell that is cut out here is then judged, which costs far more than its bytes do. */
enum { WORK_PER_CELL = 8 };

size_t wide_space_size(Span text) {
    const char *at = text.at;
    if (span_size(text) > 2 && (memcmp(at, "\u202f", 3) == 0 || memcmp(at, "\u200b", 3) == 0 ||
                                memcmp(at, "\u3000", 3) == 0)) {
        return 3;
    }
    return span_size(text) > 1 && memcmp(at, "\u00a0", 2) == 0 ? 2 : 0;
}

/* Returns the first byte that is neither in the set nor part of a wide space. */
static inline const char *skip_set(Context *context, Span text, const char *set) {
    for (size_t size = 1, step = 0; size && text.at < text.end && context_step(context, step++);
         text.at += size) {
        size = *text.at && strchr(set, *text.at) ? 1 : wide_space_size(text);
    }
    return text.at;
}

void skip_white(Context *context, Span *text) {
    text->at = skip_set(context, *text, " \t\r\n");
}

bool consists_of(Context *context, Span text, const char *set) {
    return skip_set(context, text, set) == text.end;
}

static Span trim_white(Context *context, Span span) {
    skip_white(context, &span);
    while (span.at < span.end && !is_digit(span.end[-1]) && context_spend(context, 1)) {
        Span last = {span.end - 1, span.end};
        while (last.at > span.at && span_size(last) < 3 && utf8_continues(*last.at)) {
            last.at--;
        }
        if (!is_space(span.end[-1]) && wide_space_size(last) != span_size(last)) {
            break;
        }
        span.end = last.at;
    }
    return span;
}

Span first_character(Span text) {
    const size_t size = utf8_length(text.at, span_size(text));
    return span_head(text, size ? size : 1);
}

size_t count_characters(Context *context, Span text) {
    size_t count = 0;
    for (size_t i = 0; i < span_size(text) && context_step(context, i); i++) {
        count += !utf8_continues(text.at[i]);
    }
    return count;
}

Span unfence(Context *context, Span text) {
    static const char FENCE[] = "```";
    Span inner = search_trim(context, text);
    const char *line_end = span_skip(&inner, FENCE) ? search_any(context, inner, "\n\r") : NULL;
    if (line_end) {
        text.at = inner.at = line_end;
    }
    if (span_size(inner) > strlen(FENCE)) {
        Span last = {inner.end - strlen(FENCE), inner.end};
        text.end = span_is(last, FENCE) && is_space(last.at[-1]) ? last.at : text.end;
    }
    return text;
}

bool next_line(Context *context, Span *text, Span *line) {
    while (text->at < text->end) {
        /* `start` is the first byte that keeps the line from being blank, or else its end. */
        const char *start = is_digit(*text->at) || *text->at == '\n'
                                ? text->at
                                : skip_set(context, *text, " \t,;|\"");
        const char *end = start < text->end && (*start == '\n' || *start == '\r')
                              ? start
                              : search_any(context, (Span){start, text->end}, "\n\r");
        *line = (Span){text->at, end ? end : text->end};
        text->at = line->end + (end != NULL);
        if (!context_spend(context, span_size(*line) + 1)) {
            return false;
        }
        /* A lone "" is how a CSV writer tells an empty cell from an empty line. */
        if (start < line->end || (span_size(*line) == 2 && span_is(*line, "\"\""))) {
            return true;
        }
    }
    return false;
}

Cells cells_in(Context *context, Span line, char separator) {
    const Span inner = separator == '|' ? trim_white(context, line) : span_head(line, 0);
    const bool has_bars = span_size(inner) > 1 && *inner.at == '|' && inner.end[-1] == '|';
    return (Cells){context, has_bars ? (Span){inner.at + 1, inner.end - 1} : line, separator};
}

Cells cells_as_shown(Context *context, Span line) {
    return cells_in(context, line, likeliest_separator(separator_signs(line)));
}

static bool separates(const Cells *cells, char byte) {
    return cells->separator == ' ' ? is_space(byte) : byte == cells->separator;
}

static const char *skip_padding(const Cells *cells, const char *at) {
    return skip_set(cells->context, (Span){at, cells->rest.end},
                    cells->separator == '\t' ? " \r\n" : " \t\r\n");
}

/* The quote that closes the one at `open`, if the cell ends with it. Doubled quotes are text. */
static const char *find_closing_quote(const Cells *cells, const char *open) {
    const char *end = cells->rest.end;
    const char quote[] = {*open, '\0'};
    const char *close = search_any(cells->context, (Span){open + 1, end}, quote);
    while (close && close + 1 < end && close[1] == *open && context_spend(cells->context, 2)) {
        close = search_any(cells->context, (Span){close + 2, end}, quote);
    }
    const char *next = close ? skip_padding(cells, close + 1) : end;
    return next == end || separates(cells, *next) || separates(cells, close[1]) ? close : NULL;
}

bool next_cell(Cells *cells, Span *cell) {
    const char *end = cells->rest.end;
    const char *start = skip_padding(cells, cells->rest.at);
    if (start == end) {
        return false;
    }
    const char *close = *start == '"' || *start == '\'' ? find_closing_quote(cells, start) : NULL;
    const char *stop = close ? close : start;
    for (size_t step = 0;
         stop < end && !separates(cells, *stop) && context_step(cells->context, step); step++) {
        stop++;
    }
    *cell = close ? (Span){start + 1, close} : (Span){start, stop};
    if (cell->at == cell->end || !is_digit(*cell->at) || !is_digit(cell->end[-1])) {
        *cell = trim_white(cells->context, *cell);
    }
    cells->rest.at = stop + (stop < end);
    return context_spend(cells->context, (size_t)(stop - start) + WORK_PER_CELL);
}

size_t count_cells(Cells cells) {
    size_t count = 0;
    Span cell;
    for (size_t seen = 1; next_cell(&cells, &cell); seen++) {
        count = span_size(cell) ? seen : count;
    }
    return count;
}

/* The bits of Signs, the likeliest separator first. */
enum { OUTER_BAR, INNER_TAB, SEMICOLON, COMMA, INNER_BAR, INNER_SPACE, OTHER_TAB };
static const char SEPARATORS[] = {
    [OUTER_BAR] = '|', [INNER_TAB] = '\t',  [SEMICOLON] = ';', [COMMA] = ',',
    [INNER_BAR] = '|', [INNER_SPACE] = ' ', [OTHER_TAB] = '\t'};

Signs separator_signs(Span line) {
    line = span_head(line, 4 * (size_t)ENOUGH_BYTES);
    Signs signs = span_find(line, '\t') ? 1U << OTHER_TAB : 0;
    line = span_trim(line);
    signs |= (Signs)(line.at < line.end && *line.at == '|') << OUTER_BAR;
    bool in_quotes = false;
    bool after_mark = false; /* A tab after a comma only pads the next cell. */
    for (const char *at = line.at; at < line.end; at++) {
        in_quotes ^= *at == '"';
        if (!in_quotes) {
            signs |= (Signs)(*at == '\t' && !after_mark) << INNER_TAB |
                     (Signs)(*at == ';') << SEMICOLON | (Signs)(*at == ',') << COMMA |
                     (Signs)(*at == '|') << INNER_BAR | (Signs)(*at == ' ') << INNER_SPACE;
        }
        after_mark = *at == ',' || *at == ';' || (after_mark && is_space(*at));
    }
    return signs;
}

char likeliest_separator(Signs signs) {
    return (char)(signs ? SEPARATORS[__builtin_ctz(signs)] : NO_SEPARATOR);
}
