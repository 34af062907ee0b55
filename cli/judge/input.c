#include "cli/judge/input.h"

#include <inttypes.h>
#include <stdlib.h>

bool input_read(Context *context, const char *text, Input *input) {
    char *at = NULL;
    input->rows = (uint32_t)strtoul(text, &at, 10);
    input->cols = (uint32_t)strtoul(at, &at, 10);
    input->has_parameter = *at != '\n';
    input->parameter = input->has_parameter ? strtoll(at, &at, 10) : 0;
    input->cells = context_alloc(context, input_size(input), sizeof *input->cells);
    for (size_t i = 0; input->cells && i < input_size(input); i++) {
        input->cells[i] = strtoll(at, &at, 10);
    }
    return input->cells != NULL;
}

void input_write(Buffer *out, const Input *input) {
    out->size = 0;
    buffer_printf(out, "%u %u", input->rows, input->cols);
    if (input->has_parameter) {
        buffer_printf(out, " %" PRId64, input->parameter);
    }
    for (size_t i = 0; i < input_size(input); i++) {
        buffer_printf(out, "%c%" PRId64, i % input->cols ? ' ' : '\n', input->cells[i]);
    }
    buffer_puts(out, "\n");
}
