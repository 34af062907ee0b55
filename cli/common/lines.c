#include "cli/common/lines.h"

size_t count_lines(Span text) {
    size_t count = 0;
    for (; span_size(text) > 0; count++) {
        take_line(&text);
    }
    return count;
}

Span take_line(Span *text) {
    const char *end = span_find(*text, '\n');
    Span line = {text->at, end ? end : text->end};
    text->at = end ? end + 1 : text->end;
    line.end -= span_size(line) > 0 && line.end[-1] == '\r';
    return line;
}
