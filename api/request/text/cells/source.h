/* The input and the result of reading a text. */
#pragma once

#include "api/request/text/cells/format.h"

/* What the request says of the first line. */
typedef enum { HEADER_UNSTATED, HEADER_PRESENT, HEADER_ABSENT } Header;

typedef struct {
    Span text;          /* UTF-8 */
    const Place *place; /* The JSON string that holds the text; NULL if the text is the body. */
    CellKind cells;
    bool may_be_flat; /* A flat list, such as [3,11,4], is one row. */
    Header header;
    Format format;
    Span mark;                /* Empty unless the request says that the cells are characters. */
    const FieldSpec *unnamed; /* The field that a number beside the grid sets, or NULL. */
    bool has_unnamed;         /* The request gives that field outside the text. */
    int64_t unnamed_value;
    bool may_be_fused; /* It was sent as `curl -d @FILE` sends it, which drops line ends. */
} TextSource;

/* A field that the text has beside the grid, as in "x = 2". */
typedef struct {
    const char *name, *value;
} TextScalar;

typedef struct {
    Matrix matrix;         /* Of the source's kind of cell, unless it is a list. */
    const FieldSpec *list; /* If set, the matrix is this list of [row, col], and no grid. */
    TextScalar scalars[MAX_FIELDS];
    size_t scalar_count;
} TextGrid;
