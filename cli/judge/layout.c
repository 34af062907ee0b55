#include "cli/judge/layout.h"

#include "cli/common/lines.h"
#include "cli/judge/terminal.h"

#define INDENT "    "

void layout_paragraph(Buffer *out, Phrase text) {
    enum { WIDTH = 80 };
    size_t column = WIDTH;
    char *rest = text.text;
    for (const char *word; (word = strsep(&rest, " "));) {
        const bool fits = column + 1 + strlen(word) <= WIDTH;
        buffer_printf(out, "%c%s", fits ? ' ' : '\n', word);
        column = (fits ? column + 1 : 0) + strlen(word);
    }
    buffer_puts(out, "\n");
}

static void write_line(Buffer *out, Span line, size_t max_bytes) {
    Span shown = {line.at, line.at};
    while (shown.end < line.end && span_size(shown) < max_bytes) {
        shown.end += utf8_length(shown.end, (size_t)(line.end - shown.end));
    }
    buffer_printf(out, "%s%.*s%s\n", span_size(line) ? INDENT : "", (int)span_size(shown), shown.at,
                  shown.end < line.end ? "…" : "");
}

static void write_lines(Buffer *out, Span lines, size_t head, size_t tail, size_t max_bytes) {
    const size_t count = count_lines(lines);
    const size_t hidden = count > head + tail + 1 ? count - head - tail : 0;
    buffer_puts(out, "\n");
    for (size_t i = 0; i < count; i++) {
        const Span line = take_line(&lines);
        if (i < head || i >= head + hidden) {
            write_line(out, line, max_bytes);
        } else if (i == head) {
            buffer_puts(out, INDENT "[more lines left out]\n");
        }
    }
}

void layout_block(Buffer *out, Span lines) {
    write_lines(out, lines, count_lines(lines), 0, SIZE_MAX);
}

void layout_excerpt(Buffer *out, Span lines, size_t head, size_t tail) {
    enum { LONGEST_LINE = 240 };
    write_lines(out, lines, head, tail, LONGEST_LINE);
}

void layout_status(Buffer *out, bool is_good, Phrase text) {
    enum { RED = 31, GREEN = 32 };
    if (terminal_has_colour()) {
        buffer_printf(out, "\033[1;%dm%s\033[0m", is_good ? GREEN : RED, text.text);
    } else {
        buffer_puts(out, text.text);
    }
}
