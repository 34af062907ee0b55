/* The fields that a request may have. Problems and operations declare them, and the readers of
 * JSON, text and the query go by their kinds, never by their names. */
#pragma once

#include "api/base/span.h"

typedef enum {
    FIELD_SCALAR,
    FIELD_PARAMETER, /* A scalar that is part of an instance, beside its grid. */
    FIELD_WORDS,     /* A list of names. A query may repeat it. */
    FIELD_MARK,      /* The character that stands for 1 in a grid of characters. */
    FIELD_FORMAT,    /* Names a form of input that is never guessed. */
    FIELD_ROW_COUNT, /* These two give the size of an instance that is a list of cells. */
    FIELD_COL_COUNT,
    /* These come only in the body. */
    FIELD_BIT_GRID,
    FIELD_INTEGER_GRID,
    FIELD_CELLS,    /* A list of [row, col]. */
    FIELD_NUMBERS,  /* A list of integers. */
    FIELD_COMPOUND, /* Any other array or object. */
} FieldKind;

/* A list of these ends with one that has no name. */
typedef struct FieldSpec FieldSpec;
struct FieldSpec {
    const char *name;
    FieldKind kind;
    bool is_solution;         /* It holds a learner's work, and is no part of the instance. */
    bool may_be_unnamed;      /* The X of ROWS COLS X, or a lone number after a literal, sets it. */
    const char *meaning;      /* Of a mark, for messages: "a hole". */
    const FieldSpec *members; /* If it is an object. */
};

enum { MAX_FIELDS = 16 };

typedef struct {
    FieldSpec fields[MAX_FIELDS + 1];
    /* Whether any problem has a list of this name, which a pasted grid therefore cannot have. */
    bool (*is_list_name)(Span name);
} Schema;

/* NULL if the list has none of that name. */
const FieldSpec *spec_find(const FieldSpec *specs, const char *name);

/* The first field of that kind that is no solution, or NULL. */
const FieldSpec *spec_find_kind(const FieldSpec *specs, FieldKind kind);

/* The field that a body of plain text stands for, or NULL. */
const FieldSpec *spec_find_grid(const FieldSpec *specs);

/* The field that a number beside a grid in text stands for, or NULL. */
const FieldSpec *spec_find_unnamed(const FieldSpec *specs);

static inline bool spec_is_grid(const FieldSpec *spec) {
    return spec->kind == FIELD_BIT_GRID || spec->kind == FIELD_INTEGER_GRID;
}

static inline bool spec_is_body_only(const FieldSpec *spec) {
    return spec->kind >= FIELD_BIT_GRID;
}

void schema_add(Schema *schema, FieldSpec spec);
