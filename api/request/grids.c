#include "api/request/grids.h"

#include <assert.h>

#include "api/request/drawing.h"
#include "api/request/formats.h"
#include "solvers/base/common.h"

static const char BIT_RULE[] = "cells must be 0 or 1";

static size_t count_items(const cJSON *array) {
    return (size_t)cJSON_GetArraySize(array);
}

static bool refuse_character(Call *call, const Place *row_place, const char *text, size_t col) {
    Place place = place_of_element(row_place, col);
    Phrase character = excerpt(text + col, utf8_length(text + col, strnlen(text + col, 4)));
    return call_fail(
        call, FAULT_INVALID_VALUE, row_place,
        phrase("%s is \"%s\", but %s", place_label(&place).text, character.text, BIT_RULE));
}

static bool measure_row(Call *call, const cJSON *row, const Place *place, CellKind cells,
                        size_t *length) {
    if (cJSON_IsArray(row)) {
        *length = count_items(row);
    } else if (cJSON_IsString(row) && cells == CELLS_BITS) {
        *length = strlen(row->valuestring);
    } else {
        return refuse_value(call, row, place,
                            cells == CELLS_BITS
                                ? "a row must be an array of 0 and 1, or a string such as \"0110\""
                                : "a row must be an array of integers");
    }
    return context_spend(call->context, *length + 1);
}

static bool admit_characters(Call *call, const cJSON *row, const Place *place) {
    const char *text = cJSON_IsString(row) ? row->valuestring : "";
    const size_t bits = strspn(text, "01");
    return !text[bits] || refuse_character(call, place, text, bits);
}

/* A stray character, in this row or in the first, is the likelier cause of unequal lengths, and
 * makes a count of bytes meaningless. */
static bool refuse_ragged(Call *call, const Field *grid, const cJSON *row, const Place *place,
                          size_t length, size_t cols) {
    const Place first = place_of_element(&grid->place, 0);
    return admit_characters(call, grid->value->child, &first) &&
           admit_characters(call, row, place) && refuse_ragged_row(call, place, length, cols);
}

/* Finds the grid's size, before any memory is taken on the word of its first row. */
static bool measure(Call *call, const Field *field, CellKind cells, Matrix *matrix) {
    if (!cJSON_IsArray(field->value) || !field->value->child) {
        return refuse_value(call, field->value, &field->place,
                            "it must be an array of at least one row");
    }
    for (const cJSON *row = field->value->child; row; row = row->next, matrix->rows++) {
        Place place = place_of_element(&field->place, matrix->rows);
        size_t length = 0;
        if (!measure_row(call, row, &place, cells, &length)) {
            return false;
        }
        if (matrix->rows == 0 && length == 0) {
            return refuse_value(call, row, &place, "a row must have at least one cell");
        }
        if (matrix->rows > 0 && length != matrix->cols) {
            return refuse_ragged(call, field, row, &place, length, matrix->cols);
        }
        matrix->cols = length;
    }
    return true;
}

static bool read_bit_string(Call *call, const char *restrict text, const Place *place, size_t cols,
                            uint8_t *restrict bits) {
    uint8_t all = 0;
    for (size_t col = 0; col < cols; col++) {
        bits[col] = (uint8_t)(text[col] ^ '0');
        all |= bits[col];
    }
    return all <= 1 || refuse_character(call, place, text, strspn(text, "01"));
}

static bool read_bit_row(Call *call, const cJSON *row, const Place *row_place, size_t cols,
                         uint8_t *bits) {
    if (cJSON_IsString(row)) {
        return read_bit_string(call, row->valuestring, row_place, cols, bits);
    }
    Place place = place_of_element(row_place, 0);
    for (const cJSON *cell = row->child; cell; cell = cell->next, place.index++) {
        int64_t value = 0;
        bool truth = false;
        if (!context_step(call->context, place.index)) {
            return false;
        }
        if (value_is_integer(cell, &value) ? value < 0 || value > 1
                                           : !value_is_boolean(cell, &truth)) {
            return refuse_number(call, cell, &place, BIT_RULE);
        }
        bits[place.index] = value || truth;
    }
    return true;
}

static bool read_integer_row(Call *call, const cJSON *row, const Place *row_place,
                             int64_t *values) {
    Place place = place_of_element(row_place, 0);
    for (const cJSON *cell = row->child; cell; cell = cell->next, place.index++) {
        if (!context_step(call->context, place.index) ||
            !read_integer(call, cell, &place, -INTEGER_MAX, INTEGER_MAX, &values[place.index])) {
            return false;
        }
    }
    return true;
}

/* Fills a matrix whose size is known from the rows of the tree. */
static bool read_rows(Call *call, const Field *field, CellKind cells, Matrix *matrix) {
    const size_t cols = matrix->cols;
    if (cells == CELLS_BITS) {
        matrix->bits = context_alloc(call->context, matrix->rows * cols, sizeof(uint8_t));
    } else {
        matrix->values = context_alloc(call->context, matrix->rows * cols, sizeof(int64_t));
    }
    Place place = place_of_element(&field->place, 0);
    for (const cJSON *row = field->value->child; row; row = row->next, place.index++) {
        size_t start = place.index * cols;
        if (!context_spend(call->context, cols) ||
            !(cells == CELLS_BITS ? read_bit_row(call, row, &place, cols, matrix->bits + start)
                                  : read_integer_row(call, row, &place, matrix->values + start))) {
            return false;
        }
    }
    return !call->context->halt;
}

static bool read_grid(Call *call, const Field *field, CellKind cells, Matrix *matrix) {
    assert(field->matrix || field->value);
    *matrix = field->matrix ? *field->matrix : (Matrix){0};
    return (field->matrix || measure(call, field, cells, matrix)) &&
           call_admit_cells(call, &field->place, matrix->rows * matrix->cols, "cell") &&
           (field->matrix || read_rows(call, field, cells, matrix));
}

static bool refuse_at(Call *call, const Field *field, const Matrix *matrix, size_t index,
                      const char *rule) {
    Place row = place_of_element(&field->place, index / matrix->cols);
    Place cell = place_of_element(&row, index % matrix->cols);
    return refuse_integer(call, matrix->values[index], &cell, rule);
}

static bool read_bits(Call *call, const Field *field, Matrix *matrix) {
    Span mark;
    if (!read_mark(call, &mark)) {
        return false;
    }
    /* Text has been read with its mark already. */
    if (span_size(mark) && field->value && !cJSON_IsString(field->value)) {
        return read_drawing(call, field, mark, matrix);
    }
    if (read_grid(call, field, CELLS_BITS, matrix)) {
        return true;
    }
    ask_for_costs(call, field);
    ask_for_mark(call, field);
    return false;
}

bool field_bit_grid(Call *call, const Field *field, BitGrid *grid) {
    Matrix matrix;
    if (!read_bits(call, field, &matrix)) {
        return false;
    }
    if (!matrix.bits) {
        /* It was decoded as integers because one of them is no bit. */
        assert(matrix.values);
        size_t index = 0;
        while ((matrix.values[index] == 0 || matrix.values[index] == 1) &&
               context_step(call->context, index)) {
            index++;
        }
        refuse_at(call, field, &matrix, index, BIT_RULE);
        ask_for_costs(call, field);
        return false;
    }
    *grid = (BitGrid){(uint32_t)matrix.rows, (uint32_t)matrix.cols, matrix.bits};
    return true;
}

/* A flat array of integers is a grid of one row. */
static bool read_flat_grid(Call *call, const Field *field, Matrix *matrix) {
    *matrix = (Matrix){.rows = 1, .cols = count_items(field->value)};
    if (!call_admit_cells(call, &field->place, matrix->cols, "cell")) {
        return false;
    }
    matrix->values = context_alloc(call->context, matrix->cols, sizeof *matrix->values);
    return matrix->values && read_integer_row(call, field->value, &field->place, matrix->values);
}

/* The bulk reader gives bits for a field that usually has them, whatever its format says. */
static int64_t *widen(Context *context, const Matrix *matrix) {
    const size_t count = matrix->rows * matrix->cols;
    int64_t *values = context_alloc(context, count, sizeof *values);
    for (size_t i = 0; values && i < count && context_step(context, i); i++) {
        values[i] = matrix->bits[i];
    }
    return values;
}

bool field_int_grid(Call *call, const Field *field, IntGrid *grid) {
    const bool is_flat = field->spec->kind == FIELD_INTEGER_GRID && !field->matrix &&
                         cJSON_IsArray(field->value) && cJSON_IsNumber(field->value->child);
    Matrix matrix;
    if (!(is_flat ? read_flat_grid(call, field, &matrix)
                  : read_grid(call, field, CELLS_INTEGERS, &matrix))) {
        return false;
    }
    *grid = (IntGrid){(uint32_t)matrix.rows, (uint32_t)matrix.cols,
                      matrix.bits ? widen(call->context, &matrix) : matrix.values};
    return !call->context->halt;
}

static bool measure_cells(Call *call, const Field *field, Matrix *matrix) {
    if (!cJSON_IsArray(field->value)) {
        return refuse_value(call, field->value, &field->place, "it must be an array of [row, col]");
    }
    for (const cJSON *cell = field->value->child; cell; cell = cell->next, matrix->rows++) {
        if (!cJSON_IsArray(cell) || count_items(cell) != 2) {
            Place place = place_of_element(&field->place, matrix->rows);
            return refuse_value(call, cell, &place, "it must be [row, col]");
        }
        if (!context_step(call->context, matrix->rows)) {
            return false;
        }
    }
    return true;
}

bool field_cells(Call *call, const Field *field, uint32_t rows, uint32_t cols, const Cell **cells,
                 uint32_t *count) {
    const bool decoded = field->matrix != NULL;
    Matrix matrix = decoded ? *field->matrix : (Matrix){.cols = 2};
    if ((!decoded && !measure_cells(call, field, &matrix)) ||
        !call_admit_cells(call, &field->place, matrix.rows, "listed cell") ||
        (!decoded && !read_rows(call, field, CELLS_INTEGERS, &matrix))) {
        return false;
    }
    Cell *list = context_alloc(call->context, matrix.rows, sizeof *list);
    for (size_t i = 0; list && i < matrix.rows && context_step(call->context, i); i++) {
        uint64_t row = (uint64_t)matrix.values[2 * i];
        uint64_t col = (uint64_t)matrix.values[2 * i + 1];
        if (row >= rows) {
            return refuse_at(call, field, &matrix, 2 * i,
                             phrase("rows run from 0 to %u", rows - 1).text);
        }
        if (col >= cols) {
            return refuse_at(call, field, &matrix, 2 * i + 1,
                             phrase("columns run from 0 to %u", cols - 1).text);
        }
        list[i] = (Cell){(uint32_t)row, (uint32_t)col};
    }
    context_free(call->context, matrix.values);
    *cells = list;
    *count = (uint32_t)matrix.rows;
    return !call->context->halt;
}

bool field_numbers(Call *call, const Field *field, uint32_t limit, uint32_t **numbers,
                   uint32_t *count) {
    if (!cJSON_IsArray(field->value)) {
        return refuse_value(call, field->value, &field->place, "it must be an array of numbers");
    }
    const Matrix *matrix = field->matrix;
    *count = (uint32_t)(matrix ? matrix->cols : count_items(field->value));
    *numbers = context_alloc(call->context, *count, sizeof **numbers);
    const cJSON *item = field->value->child;
    for (uint32_t i = 0; i < *count && context_spend(call->context, 1); i++) {
        const Place place = place_of_element(&field->place, i);
        const cJSON decoded = {.type = cJSON_Number,
                               .valuedouble = matrix ? (double)matrix->values[i] : 0};
        int64_t number = 0;
        if (!read_integer(call, item ? item : &decoded, &place, 0, limit - 1, &number)) {
            return false;
        }
        (*numbers)[i] = (uint32_t)number;
        item = item ? item->next : NULL;
    }
    return !call->context->halt;
}
