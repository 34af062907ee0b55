#include "api/request/text/cells/scan.h"

#include <string.h>

#include "api/base/phrase.h"
#include "solvers/base/common.h"

static const char *const WIDE_SPACES[] = {"\u00a0", "\u202f", "\u200b", "\u3000"};

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* The size of the wide space that the text starts with, or 0. */
static size_t wide_space_size(Span text) {
    for (size_t i = 0; (unsigned char)*text.at > 0x7f && i < COUNT_OF(WIDE_SPACES); i++) {
        if (span_skip(&text, WIDE_SPACES[i])) {
            return strlen(WIDE_SPACES[i]);
        }
    }
    return 0;
}

/* Where the bytes of the set and any wide spaces come to an end. */
static inline const char *skip_set(Span text, const char *set) {
    for (size_t size = 1; size && text.at < text.end; text.at += size) {
        size = *text.at && strchr(set, *text.at) ? 1 : wide_space_size(text);
    }
    return text.at;
}

void skip_white(Span *text) {
    text->at = skip_set(*text, " \t\r\n");
}

bool consists_of(Span text, const char *set) {
    return skip_set(text, set) == text.end;
}

static Span trim_white(Span span) {
    skip_white(&span);
    while (span.at < span.end && !is_digit(span.end[-1])) {
        Span last = {span.end - 1, span.end};
        while (last.at > span.at && span_size(last) < 3 && continues_character(*last.at)) {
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

size_t count_characters(Span text) {
    size_t count = 0;
    for (; text.at < text.end; text.at++) {
        count += !continues_character(*text.at);
    }
    return count;
}

/* Looks a block at a time, or else each line of a file with only CRs would search all the rest of
 * it for an LF. */
static const char *find_line_end(Span text) {
    enum { BLOCK = 512 };
    if (text.at < text.end && (*text.at == '\n' || *text.at == '\r')) {
        return text.at;
    }
    for (; text.at < text.end; text.at = span_head(text, BLOCK).end) {
        Span block = span_head(text, BLOCK);
        const char *feed = span_find(block, '\n');
        const char *carriage = span_find((Span){block.at, feed ? feed : block.end}, '\r');
        if (carriage || feed) {
            return carriage ? carriage : feed;
        }
    }
    return text.end;
}

Span span_unfence(Span text) {
    static const char FENCE[] = "```";
    Span inner = span_trim(text);
    if (span_skip(&inner, FENCE) && find_line_end(inner) < inner.end) {
        text.at = inner.at = find_line_end(inner);
    }
    if (span_size(inner) > strlen(FENCE)) {
        Span last = {inner.end - strlen(FENCE), inner.end};
        text.end = span_is(last, FENCE) && is_space(last.at[-1]) ? last.at : text.end;
    }
    return text;
}

/* A lone "" is how a CSV writer tells an empty cell from an empty line. */
static bool is_blank(Span line) {
    return line.at == line.end ||
           (!is_digit(*line.at) && consists_of(line, " \t,;|\"") && !span_is(line, "\"\""));
}

bool next_line(Context *context, Span *text, Span *line) {
    while (text->at < text->end) {
        *line = (Span){text->at, find_line_end(*text)};
        text->at = line->end + (line->end < text->end);
        if (!context_spend(context, span_size(*line) + 1)) {
            return false;
        }
        if (!is_blank(*line)) {
            return true;
        }
    }
    return false;
}

Cells cells_in(Context *context, Span line, char separator) {
    if (separator == '|') {
        const Span inner = trim_white(line);
        if (span_size(inner) > 1 && *inner.at == '|' && inner.end[-1] == '|') {
            line = (Span){inner.at + 1, inner.end - 1};
        }
    }
    return (Cells){context, line, separator};
}

Cells cells_as_shown(Context *context, Span line) {
    return cells_in(context, line, likeliest_separator(separator_signs(line)));
}

static bool separates(const Cells *cells, char byte) {
    return cells->separator == ' ' ? is_space(byte) : byte == cells->separator;
}

static const char *skip_padding(const Cells *cells, const char *at) {
    return skip_set((Span){at, cells->rest.end}, cells->separator == '\t' ? " \r\n" : " \t\r\n");
}

/* The quote that closes the one at `open`, if the cell ends with it. Doubled quotes are text. */
static const char *find_closing_quote(const Cells *cells, const char *open) {
    const char *end = cells->rest.end;
    const char *close = span_find((Span){open + 1, end}, *open);
    while (close && close + 1 < end && close[1] == *open) {
        close = span_find((Span){close + 2, end}, *open);
    }
    if (!close) {
        return NULL;
    }
    const char *next = skip_padding(cells, close + 1);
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
    while (stop < end && !separates(cells, *stop)) {
        stop++;
    }
    *cell = close ? (Span){start + 1, close} : (Span){start, stop};
    if (cell->at == cell->end || !is_digit(*cell->at) || !is_digit(cell->end[-1])) {
        *cell = trim_white(*cell);
    }
    cells->rest.at = stop + (stop < end);
    return context_spend(cells->context, (size_t)(stop - start) + 1);
}

size_t count_cells(Cells cells) {
    size_t count = 0;
    Span cell;
    for (size_t seen = 1; next_cell(&cells, &cell); seen++) {
        count = span_size(cell) ? seen : count;
    }
    return count;
}

/* The strongest first. */
enum { OUTER_BAR, INNER_TAB, SEMICOLON, COMMA, INNER_BAR, INNER_SPACE, OTHER_TAB };
static const char SEPARATORS[] = {
    [OUTER_BAR] = '|', [INNER_TAB] = '\t',  [SEMICOLON] = ';', [COMMA] = ',',
    [INNER_BAR] = '|', [INNER_SPACE] = ' ', [OTHER_TAB] = '\t'};

Signs separator_signs(Span line) {
    enum { ENOUGH_BYTES = 1024 };
    line = span_head(line, ENOUGH_BYTES);
    Signs signs = span_find(line, '\t') ? 1U << OTHER_TAB : 0;
    line = span_trim(line);
    signs |= (Signs)(line.at < line.end && *line.at == '|') << OUTER_BAR;
    bool quoted = false;
    bool after_mark = false; /* A tab after a comma only pads the next cell. */
    for (const char *at = line.at; at < line.end; at++) {
        quoted ^= *at == '"';
        if (!quoted) {
            signs |= (Signs)(*at == '\t' && !after_mark) << INNER_TAB |
                     (Signs)(*at == ';') << SEMICOLON | (Signs)(*at == ',') << COMMA |
                     (Signs)(*at == '|') << INNER_BAR | (Signs)(*at == ' ') << INNER_SPACE;
        }
        after_mark = *at == ',' || *at == ';' || (after_mark && is_space(*at));
    }
    return signs;
}

char likeliest_separator(Signs signs) {
    for (size_t sign = 0; sign < COUNT_OF(SEPARATORS); sign++) {
        if (signs & 1U << sign) {
            return SEPARATORS[sign];
        }
    }
    return NO_SEPARATOR;
}
