/* A small random instance of a cover problem, as JSON and solved by brute force. */
#pragma once

#include "tests/support/model.h"
#include "tests/support/reply.h"

typedef enum { FORM_ADJACENT_ONES, FORM_FLOOR, FORM_HOLES, FORM_COUNT } Form;

enum { PUZZLE_MAX_CELLS = 64 };

typedef struct {
    Form form;
    const char *problem;
    uint32_t rows, cols;
    uint32_t spacing;                /* A list of holes has its lines this far apart; else 1. */
    uint8_t marks[PUZZLE_MAX_CELLS]; /* 1 for each 1, or each hole. */
    char members[4096];              /* The instance, without its braces. */
    Model model;
    Optima optima;
} Puzzle;

/* Its sides are at most `max_side`: up to 5 for adjacent-ones, and up to 8 for line-cover. */
void puzzle_draw(Puzzle *puzzle, Form form, uint32_t max_side, uint64_t seed);
void puzzle_free(Puzzle *puzzle);

/* A set of vertices as a COVER, in descending order, as no reply has it. */
Phrase puzzle_write_set(const Puzzle *puzzle, Set set);

/* The reverse, for a COVER of a reply, which must be ascending. */
Set puzzle_read_set(const Puzzle *puzzle, const cJSON *cover);

/* The vertices that a cell of a reply stands for: itself, or its row and its column. */
Set puzzle_read_cell(const Puzzle *puzzle, const cJSON *cell);

/* The two ends of a pair of cells, or of a hole. It must be an edge. */
Set puzzle_read_edge(const Puzzle *puzzle, const cJSON *edge);

bool puzzle_is_edge(const Puzzle *puzzle, Set ends);
