/* Searches for single augmenting paths, each of which heads for a given place. */
#pragma once

#include "solvers/adjacent_ones/checkerboard.h"

typedef struct Lead Lead;

typedef struct {
    Checkerboard *board;
    Lead *leads;
    size_t max_leads;
    uint32_t *buckets;
    uint32_t bucket_count;
    size_t cost;         /* Of all searches so far, in cells reached. */
    size_t end_position; /* Where the last path ended, */
    uint8_t end_state;   /* and whether that cell was UNMATCHED or PARKED. */
} Aim;

typedef enum {
    AIM_AUGMENTED,
    AIM_GAVE_UP,   /* The board is as it was. */
    AIM_EXHAUSTED, /* There is no path and never will be. What it reached stays CLOSED. */
} AimResult;

/* The context owns the arrays. */
bool aim_init(Context *context, Checkerboard *board, Aim *aim);

/* Searches from the unmatched cell at `position`, towards the place that lies `down` rows below and
 * `right` columns to the right. It takes any UNMATCHED or PARKED cell that it meets. It gives up
 * after about `budget` cells, or if the context halts. */
AimResult aim_search(Context *context, Aim *aim, size_t position, int32_t down, int32_t right,
                     size_t budget);

/* Makes every CLOSED or PARKED cell an ordinary one again. */
void aim_clear_marks(Checkerboard *board);

/* Searches from the listed cells towards their nearest partners, if there are few of them, and for
 * as long as that goes well. The lists are by colour and in the order of their slots. It takes out
 * of them the cells that it matched, and those that it found can never be matched. */
bool aim_at_nearest(Context *context, Checkerboard *board, Cells unmatched[2]);
