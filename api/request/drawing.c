#include "api/request/drawing.h"

#include "api/request/text/cells/legend.h"
#include "api/request/text/cells/scan.h"

bool read_mark(Call *call, Span *mark) {
    const Field *field = field_of_kind(call, FIELD_MARK);
    const char *text = field ? cJSON_GetStringValue(field->value) : NULL;
    *mark = span_of(text ? text : "");
    return !field || is_fit_for_mark(*mark) ||
           refuse_value(
               call, field->value, &field->place,
               phrase("it must be one visible character, and no comma, semicolon, | or \"%s",
                      call_wording(call, "; in a query, # is written %23 and + is %2B", ""))
                   .text);
}

static bool is_drawn(const Field *grid) {
    const cJSON *row = !grid->matrix && cJSON_IsArray(grid->value) ? grid->value->child : NULL;
    return row && cJSON_IsString(cJSON_IsArray(row) ? row->child : row);
}

/* Counts the cells of a row, and keeps them if `bits` is not NULL. */
static bool read_row(Call *call, const cJSON *row, const Place *row_place, Legend *legend,
                     uint8_t *bits, size_t *length) {
    if (!cJSON_IsString(row) && !cJSON_IsArray(row)) {
        return refuse_value(call, row, row_place, "a row must be a string of characters");
    }
    Span run = span_of(cJSON_IsString(row) ? row->valuestring : "");
    const cJSON *item = row->child;
    for (*length = 0; (item || run.at < run.end) && context_step(call->context, *length);) {
        const Place place = place_of_element(row_place, *length);
        if (item && !cJSON_IsString(item)) {
            return refuse_value(call, item, &place, "a cell must be a string of one character");
        }
        const Span cell = item ? span_of(item->valuestring) : first_character(run);
        uint8_t bit = 0;
        if (!legend_read(legend, cell, &bit)) {
            return call_fail(call, FAULT_INVALID_VALUE, item ? &place : row_place,
                             phrase("%s is \"%s\", but %s", place_label(&place).text,
                                    excerpt(cell.at, span_size(cell)).text,
                                    legend_rule(legend, cell).text));
        }
        if (bits) {
            bits[*length] = bit;
        }
        ++*length;
        run.at = item ? run.at : cell.end;
        item = item ? item->next : NULL;
    }
    return context_spend(call->context, *length + 1) &&
           (*length > 0 || refuse_value(call, row, row_place, "a row must have at least one cell"));
}

/* Finds the matrix's size; and, once it has its array, fills that. */
static bool read_rows(Call *call, const Field *grid, Legend *legend, Matrix *matrix) {
    Place place = place_of_element(&grid->place, 0);
    for (const cJSON *row = grid->value->child; row; row = row->next, place.index++) {
        uint8_t *bits = matrix->bits ? matrix->bits + place.index * matrix->cols : NULL;
        size_t length = 0;
        if (!read_row(call, row, &place, legend, bits, &length)) {
            return false;
        }
        if (place.index > 0 && length != matrix->cols) {
            return refuse_ragged_row(call, &place, length, matrix->cols);
        }
        matrix->cols = length;
    }
    matrix->rows = place.index;
    return true;
}

bool read_drawing(Call *call, const Field *grid, Span mark, Matrix *matrix) {
    if (!is_drawn(grid)) {
        const Field *field = field_of_kind(call, FIELD_MARK);
        return refuse_value(call, field->value, &field->place,
                            "only a grid of characters, such as [\".#\",\"##\"], has a mark");
    }
    Legend legend = {.mark = mark, .is_stated = true};
    *matrix = (Matrix){0};
    if (!read_rows(call, grid, &legend, matrix) ||
        !call_admit_cells(call, &grid->place, matrix->rows * matrix->cols, "cell")) {
        return false;
    }
    matrix->bits = context_alloc(call->context, matrix->rows * matrix->cols, sizeof *matrix->bits);
    return matrix->bits && read_rows(call, grid, &legend, matrix);
}

void ask_for_mark(Call *call, const Field *grid) {
    const FieldSpec *spec = spec_find_kind(call->schema.fields, FIELD_MARK);
    if (!spec || !is_drawn(grid)) {
        return;
    }
    const Fault first = *call->fault;
    Legend legend = {0};
    Matrix size = {0};
    const bool is_sound = read_rows(call, grid, &legend, &size);
    *call->fault = first;
    if (is_sound) {
        call_fail(call, FAULT_MISSING_FIELD, &(Place){.name = spec->name},
                  legend_ask_for_mark(call, &legend, spec));
    }
}
