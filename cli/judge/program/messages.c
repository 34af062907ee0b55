#include "cli/judge/program/messages.h"

#include <ctype.h>
#include <inttypes.h>

#include "cli/common/lines.h"

/* A place where a message names the compiled file. */
typedef struct {
    Span name;   /* With its folder, if it has one. */
    Span number; /* Of the line that follows the name. It is empty if none does. */
    size_t line; /* In the learner's file, or 0 if it lies in the driver. */
} Mention;

static size_t indent_of(Span line) {
    return (size_t)(span_trim(line).at - line.at);
}

static Span leading_digits(Span text) {
    const char *end = text.at;
    while (end < text.end && isdigit((unsigned char)*end)) {
        end++;
    }
    return (Span){text.at, end};
}

static size_t learners_line(Span digits, const SourceMap *map) {
    size_t line = 0;
    for (const char *at = digits.at; at < digits.end; at++) {
        line = 10 * line + (size_t)(*at - '0');
    }
    return line > map->lines_before && line - map->lines_before <= map->lines
               ? line - map->lines_before
               : 0;
}

/* Moves the span's start back over the prefix, if that comes right before it in the text. */
static void extend_back(Span *span, Span text, const char *prefix) {
    const size_t size = strlen(prefix);
    if ((size_t)(span->at - text.at) >= size && memcmp(span->at - size, prefix, size) == 0) {
        span->at -= size;
    }
}

/* The name counts only in the form of a place, since the learner may print it for other reasons. */
static bool find_mention(Span text, const SourceMap *map, Mention *mention) {
    const size_t size = strlen(map->file_name);
    for (Span rest = text; (rest.at = memmem(rest.at, span_size(rest), map->file_name, size));) {
        mention->name = (Span){rest.at, rest.at + size};
        rest.at += size;
        if (span_skip(&rest, ":") || span_skip(&rest, "\", line ") ||
            span_skip(&rest, " on line ")) {
            extend_back(&mention->name, text, phrase("%s/", map->folder).text);
            extend_back(&mention->name, text, "file://");
            mention->number = leading_digits(rest);
            mention->line = learners_line(mention->number, map);
            return true;
        }
    }
    return false;
}

static void write_printable(Buffer *out, Span text) {
    const size_t start = out->size;
    buffer_append(out, text.at, span_size(text));
    if (out->size == start) {
        return;
    }
    char *copy = out->data + start;
    make_printable(copy, span_size(text));
    for (size_t i = 0; i < span_size(text); i++) {
        if (text.at[i] == '\t') {
            copy[i] = '\t';
        }
    }
}

/* g++ quotes code as "   14 | int x". This writes such a line's number, and returns the rest. */
static Span write_margin(Buffer *out, Span line, const SourceMap *map) {
    const Span digits = leading_digits(span_trim(line));
    Span rest = {digits.end, line.end};
    if (indent_of(line) == 0 || span_size(digits) == 0 || !span_skip(&rest, " | ")) {
        return line;
    }
    buffer_printf(out, "%*.0zu | ", (int)(digits.end - line.at), learners_line(digits, map));
    return rest;
}

/* Returns whether the line starts with a place in the driver, as a compiler's error does. */
static bool write_mapped(Buffer *out, Span line, const SourceMap *map) {
    const char *start = line.at;
    bool is_in_driver = false;
    for (Mention mention; find_mention(line, map, &mention); line.at = mention.number.end) {
        write_printable(out, (Span){line.at, mention.name.at});
        if (span_size(mention.number) > 0 && mention.line == 0) {
            buffer_puts(out, "(the driver)");
            is_in_driver |= mention.name.at == start;
            Span column = {mention.number.end, line.end};
            if (span_skip(&column, ":") && span_size(leading_digits(column)) > 0) {
                mention.number = leading_digits(column);
            }
        } else {
            write_printable(out, span_of(map->path));
            write_printable(out, (Span){mention.name.end, mention.number.at});
            buffer_printf(out, "%.0zu", mention.line);
        }
    }
    write_printable(out, line);
    return is_in_driver;
}

/* Java and Node write a frame as "  at f (main.js:3)", and Python as "  File "main.py", line 3". */
static bool is_frame(Span line) {
    Span text = span_trim(line);
    return indent_of(line) > 0 && (span_skip(&text, "File \"") ||
                                   (span_skip(&text, "at ") &&
                                    (span_contains(text, ".java:") || span_contains(text, ".js:") ||
                                     span_contains(text, "node:"))));
}

static bool write_lines(Buffer *out, Span text, const SourceMap *map) {
    bool is_in_driver = false;
    bool is_in_our_file = false; /* Whether the last line without an indent was a place there. */
    size_t hidden_indent = SIZE_MAX; /* Lines indented further belong to a hidden frame. */
    while (span_size(text) > 0) {
        const Span line = take_line(&text);
        if (indent_of(line) > hidden_indent) {
            continue;
        }
        Mention mention = {0};
        const bool has_mention = map && find_mention(line, map, &mention);
        if (map && is_frame(line) && mention.line == 0) {
            hidden_indent = indent_of(line);
            continue;
        }
        hidden_indent = SIZE_MAX;
        if (map) {
            is_in_our_file = indent_of(line) > 0 ? is_in_our_file : has_mention;
            is_in_driver |=
                write_mapped(out, is_in_our_file ? write_margin(out, line, map) : line, map);
        } else {
            write_printable(out, line);
        }
        buffer_puts(out, "\n");
    }
    return is_in_driver;
}

bool messages_write(Buffer *out, const Capture *capture, const SourceMap *map) {
    const Span text = capture_text(capture);
    if (capture->total == capture->size) {
        return write_lines(out, text, map);
    }
    const bool is_in_driver = write_lines(out, span_head(text, CAPTURE_HALF), map);
    buffer_printf(out, "[%" PRIu64 " bytes left out]\n", capture->total - capture->size);
    return write_lines(out, (Span){text.at + CAPTURE_HALF, text.end}, map) || is_in_driver;
}

size_t messages_first_line(const Capture *capture, const SourceMap *map) {
    Mention mention = {0};
    for (Span text = capture_text(capture); !mention.line && find_mention(text, map, &mention);) {
        text.at = mention.number.end;
    }
    return mention.line;
}
