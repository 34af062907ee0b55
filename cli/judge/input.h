/* A test's input as numbers: a line ROWS COLS, perhaps with a parameter, and then the rows. */
#pragma once

#include "api/base/buffer.h"

typedef struct {
    uint32_t rows, cols;
    bool has_parameter;
    int64_t parameter;
    int64_t *cells;
} Input;

static inline size_t input_size(const Input *input) {
    return (size_t)input->rows * input->cols;
}

/* The text is well formed. The context owns the cells; false if it has no room for them. */
bool input_read(Context *context, const char *text, Input *input);

/* Replaces what the buffer holds. */
void input_write(Buffer *out, const Input *input);
