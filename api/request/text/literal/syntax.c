#include "api/request/text/literal/syntax.h"

enum { WORK_PER_STEP = 8 }; /* Of a loop that tries several tokens at each step. */

static const char WIDE_COLON[] = "：";
static const char WIDE_COMMA[] = "，";

/* Moves past a comment, or a mark of Markdown or HTML, if the text starts with one. */
static bool skip_note(Reader *reader, Span *text) {
    static const char *const MARKS[] = {"**",  "`",    "\\",     "<strong>", "</strong>",
                                        "<b>", "</b>", "&nbsp;", NULL};
    const bool is_cell = span_size(*text) > 1 && is_one_of(text->at[1], ",]"); /* As in [#, #]. */
    if ((!is_cell && span_skip(text, "#")) || span_skip(text, "//")) {
        const char *line_end = search_any(reader->context, *text, "\n\r");
        text->at = line_end ? line_end : text->end;
        return true;
    }
    Span rest = *text;
    if (span_skip(&rest, "/*")) {
        const char *close = search_text(reader->context, rest, "*/");
        text->at = close ? close + 2 : text->at;
        return close != NULL;
    }
    return span_skip_any(text, MARKS);
}

/* The readers look ahead and then come back, so they meet one gap several times. A long gap is
 * therefore remembered, unless it runs to the end of the span, which may have cut it short. */
void skip_gap(Reader *reader, Span *text) {
    const char *start = text->at;
    while (text->at < text->end && is_space(*text->at) && text->at - start < ENOUGH_BYTES) {
        text->at++;
    }
    if (text->at == text->end || *text->at == ',' || is_opener(*text->at)) {
        return; /* The usual case between the rows of a large grid. */
    }
    for (size_t i = 0; i < reader->long_gap_count; i++) {
        if (reader->long_gaps[i].at == start && reader->long_gaps[i].end <= text->end) {
            start = text->at = reader->long_gaps[i].end;
        }
    }
    do {
        skip_white(reader->context, text);
    } while (skip_note(reader, text) && context_spend(reader->context, WORK_PER_STEP));
    if (text->at - start > ENOUGH_BYTES && text->at < text->end &&
        reader->long_gap_count < MAX_LONG_GAPS) {
        reader->long_gaps[reader->long_gap_count++] = (Span){start, text->at};
    }
}

bool skip_token(Reader *reader, Span *text, const char *token) {
    skip_gap(reader, text);
    if (text->at < text->end && *text->at == *token && token[1] == '\0') {
        text->at++;
        return true;
    }
    return span_skip(text, *token == ',' ? WIDE_COMMA : *token == ':' ? WIDE_COLON : token);
}

static bool ends_word(Span text) {
    static const char *const WIDE[] = {WIDE_COLON, WIDE_COMMA, NULL};
    return is_one_of(*text.at, " \t\r\n[](){}=:;,&\"'*`") || wide_space_size(text) ||
           span_skip_any(&text, WIDE);
}

Span take_word(Reader *reader, Span *text) {
    skip_gap(reader, text);
    const char *start = text->at;
    while (text->at < text->end && context_spend(reader->context, WORK_PER_STEP) &&
           !ends_word(*text)) {
        text->at++;
    }
    return (Span){start, text->at};
}

/* The "grid" of {"grid": ...} must not pass for a cell, even if its quotes or colon are missing. */
bool starts_cell(Reader *reader, Span text) {
    skip_gap(reader, &text);
    if (text.at == text.end || !is_one_of(*text.at, "\"'")) {
        text = span_head(text, ENOUGH_BYTES);
        const Span word = take_word(reader, &text);
        return span_size(word) > 0 && (is_digit(*word.at) || is_value(word)) &&
               !skip_token(reader, &text, ":");
    }
    Span string = {text.at + 1, text.end};
    const char *close = search_any(reader->context, string, *text.at == '"' ? "\"" : "'");
    if (!close) {
        return span_size(string) > 0 && (is_bit(*string.at) || ispunct((unsigned char)*string.at));
    }
    string.end = close;
    text.at = close + 1;
    return !skip_token(reader, &text, ":") &&
           (is_value(string) ||
            (!is_lettered(string) && text.at < text.end && is_one_of(*text.at, ",])}")));
}

bool is_brace_literal(Reader *reader, Span text) {
    bool has_brace = false;
    while (skip_token(reader, &text, "{") && context_spend(reader->context, 1)) {
        has_brace = true;
    }
    return has_brace && starts_cell(reader, text);
}

/* Looks for an = outside all brackets. It gives up at a comma or at a list of cells, so that the =
 * of "grid: [[1]], x = 2" is not taken for the grid's. */
Span take_declaration(Reader *reader, Span *text) {
    skip_gap(reader, text);
    const Span head = span_head(*text, ENOUGH_BYTES);
    int depth = 0;
    for (const char *at = head.at; at < head.end && !is_one_of(*at, "\n\r"); at++) {
        if (is_digit(*head.at) || (depth == 0 && is_one_of(*at, ",;])}")) ||
            ((depth > 0 || at == head.at) && is_opener(*at) &&
             starts_cell(reader, (Span){at + 1, head.end}))) {
            break;
        }
        if (depth == 0 && *at == '=') {
            text->at = at + 1;
            return (Span){head.at, at};
        }
        depth += (is_opener(*at) || *at == '<') - (depth > 0 && is_one_of(*at, "])}>"));
    }
    Span rest = *text;
    const Span word = take_word(reader, &rest);
    const bool is_label =
        span_size(word) && (skip_token(reader, &rest, ":") || skip_token(reader, &rest, "="));
    *text = is_label ? rest : *text;
    return is_label ? word : span_head(head, 0);
}

/* Finds the bracket that opens the list. It passes over square brackets that only give dimensions,
 * as in "new int[2][]{" and "[][]int{", or number a prompt, as in "Out[3]:". */
static const char *find_bracket(Span head) {
    const char *square = NULL;
    bool in_square = false;
    bool in_angles = false;
    for (const char *at = head.at; at < head.end; at++) {
        if (*at == '[' && !in_square) {
            square = square ? square : at;
            in_square = true;
        } else if (*at == ']' && in_square) {
            in_square = false;
            square = at + 1 < head.end && at[1] == ':' ? NULL : square;
        } else if (is_opener(*at)) {
            return !square || (*at == '{' && !in_square) ? at : square;
        } else if (*at == ',' || (*at == ' ' && in_square)) {
            if (in_square ? square == head.at : !in_angles) {
                break;
            }
        } else if (is_one_of(*at, "\n\r")) {
            Span next = span_trim((Span){at, head.end});
            return square != head.at && span_skip(&next, "{") ? next.at - 1 : square;
        } else if (isascii(*at) && !isalnum(*at) && !is_one_of(*at, " \t_.:!&@*<>-")) {
            break;
        }
        in_angles |= *at == '<';
    }
    return square;
}

bool find_list(Reader *reader, Span text, List *list) {
    skip_gap(reader, &text);
    if (text.at == text.end || is_one_of(*text.at, "0123456789.-")) {
        return false;
    }
    const char *bracket = find_bracket(span_head(text, ENOUGH_BYTES));
    if (bracket) {
        *list = (List){.type = {text.at, bracket},
                       .closer = closer_of(*bracket),
                       .inside = {bracket + 1, text.end}};
    }
    return bracket != NULL;
}
