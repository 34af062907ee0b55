/* A problem as an exercise: the ways in which learners get it wrong, and instances to hand them.
 * `instance` always points to the problem's own type of instance. */
#pragma once

#include "solvers/base/context.h"
#include "solvers/base/prng.h"
#include "solvers/grid.h"

/* The result of a method that does not apply, or whose number is beyond INTEGER_MAX. */
#define NO_RESULT INT64_MIN

typedef bool Method(Context *context, const void *instance, int64_t *result);

typedef struct {
    const char *id;
    const char *method; /* Its definition, ties included. */
    const char *remark; /* For a learner whose answer it gives. */
    Method *run;        /* In linear time, or in that of one solve. */
} Mistake;

typedef enum { EASY, MEDIUM, HARD, DIFFICULTY_COUNT } Difficulty;

/* The generator's numeric options. A problem takes some of them. */
typedef enum {
    OPTION_X,
    OPTION_MIN_VALUE,
    OPTION_MAX_VALUE,
    OPTION_DENSITY,
    OPTION_COUNT
} OptionId;

typedef struct {
    bool given;
    int64_t value;
} Option;

/* An option that cannot be met together with the others, or in the family. */
typedef struct {
    OptionId option;
    const char *reason; /* A clause for the client; NULL if there is no conflict. */
} Conflict;

/* Both ends are included. */
typedef struct {
    int64_t low, high;
} ValueRange;

/* The values that a grid of integers may have: base + level · x, for levels from 0 to `top`. */
typedef struct {
    int64_t base, x, top;
    int64_t ceiling; /* No cell is above it, on the scale or off it. */
} Scale;

typedef struct Family Family;

/* One instance being drawn, by the generator or for a suite. */
typedef struct {
    Context *context;
    Prng *prng;
    uint32_t rows, cols;
    uint8_t *marks;  /* Of a 0/1 grid, all 0 at first: 1 for each 1, or each hole. */
    int64_t *values; /* Of a grid of integers. */
    Scale scale;     /* Of a grid of integers. */

    /* The rest is zero in a suite. */
    Difficulty difficulty;
    const Family *family;
    const Mistake *to_defeat; /* May be NULL. */
    bool may_construct; /* Random draws have failed, so a family may plant a counterexample. */
    Option options[OPTION_COUNT];
} Candidate;

static inline size_t candidate_size(const Candidate *candidate) {
    return (size_t)candidate->rows * candidate->cols;
}

/* Fills the cells of a candidate of any size. If the context halts, it may stop part way. */
typedef void Fill(const Candidate *candidate);

struct Family {
    const char *id;
    const char *shape;
    uint32_t rows, cols; /* 0 unless the family fixes it. */
    bool takes_density;
    Fill *fill;
};

typedef struct {
    uint32_t low, high;
} SideRange;

typedef struct SuitePlan SuitePlan;

typedef struct {
    Method *answer;
    const Mistake *mistakes;
    size_t mistake_count;
    const Mistake *naive;   /* An instance that this gets right is trivial. May be NULL. */
    const Mistake *greedy;  /* What a hard instance defeats. */
    const Family *families; /* The first is the default. */
    size_t family_count;
    SideRange sides[DIFFICULTY_COUNT];
    bool takes[OPTION_COUNT];
    /* Compares the options with each other and with the family. */
    Conflict (*find_conflict)(const Family *family, const Option options[OPTION_COUNT]);
    /* Gives the candidate its cells, has its family fill them, and returns the instance. */
    const void *(*make)(Candidate *candidate);
    const SuitePlan *suite; /* See suite_plan.h. */
} Exercise;
