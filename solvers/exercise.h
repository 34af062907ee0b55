/* A problem as an exercise: the ways in which learners get it wrong, and instances to hand them.
 * `instance` always points to the problem's own type of instance. */
#pragma once

#include "solvers/context.h"
#include "solvers/grid.h"
#include "solvers/prng.h"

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

typedef struct Family Family;

/* One candidate instance being drawn. */
typedef struct {
    Prng *prng;
    Difficulty difficulty;
    const Family *family;
    const Mistake *to_defeat; /* May be NULL. */
    bool may_construct; /* Random draws have failed, so a family may plant a counterexample. */
    uint32_t rows, cols;
    uint8_t *marks;  /* For a family of 0/1 grids to fill: 1 for each 1, or each hole. */
    int64_t *values; /* For a family of integer grids to fill. */
} Candidate;

struct Family {
    const char *id;
    const char *shape;
    uint32_t rows, cols; /* 0 unless the family fixes it. */
    void (*fill)(const Candidate *candidate);
};

typedef struct {
    uint32_t low, high;
} SideRange;

typedef struct {
    Method *answer;
    const Mistake *mistakes;
    size_t mistake_count;
    const Mistake *naive;   /* An instance that this gets right is trivial. May be NULL. */
    const Mistake *greedy;  /* What a hard instance defeats. */
    const Family *families; /* The first is the default. */
    size_t family_count;
    SideRange sides[DIFFICULTY_COUNT];
    /* Gives the candidate its cells, has its family fill them, and returns the instance. */
    const void *(*make)(Context *context, Candidate *candidate);
} Exercise;
