/* A problem is one descriptor in one table. No shared code asks which problem it has. */
#pragma once

#include "api/fields.h"
#include "solvers/exercise.h"

/* What `include` can ask for. */
enum {
    INCLUDE_SOLUTION = 1 << 0, /* The cover, or the moves. */
    INCLUDE_PROOF = 1 << 1,
    INCLUDE_CHOICES = 1 << 2,
    INCLUDE_STEPS = 1 << 3,
    INCLUDE_GRID = 1 << 4, /* The instance as it was read. */
};

enum { MAX_CELLS_FOR_STEPS = 2500 };

typedef enum {
    VERDICT_OPTIMAL,
    VERDICT_INFEASIBLE,
    VERDICT_SUBOPTIMAL,
    VERDICT_WRONG_ANSWER
} Verdict;

typedef struct {
    int64_t answer;  /* The right one. It is never told. */
    Verdict verdict; /* On the solution alone; VERDICT_OPTIMAL if none was submitted. */
    Phrase detail;
    Cell witness[2];
    size_t witness_count;
} Judgement;

typedef struct {
    const char *name, *method, *cost;
} Approach;

typedef struct {
    const char *instance; /* JSON */
    int64_t answer;
    const char *explanation;
} Example;

/* What the catalogue says of a problem. Each list ends with an empty item. */
typedef struct {
    const char *title, *summary, *statement, *idea, *why;
    const char *const *rules;
    const Example *examples;
    const Approach *approaches;
    const char *const *edge_cases;
} Entry;

/* An instance as `read` gives it. */
typedef struct {
    const void *data; /* Of the type that the problem's Exercise takes. */
    uint32_t rows, cols;
    size_t cells; /* Or holes, where they were listed. */
} Instance;

struct Problem {
    const char *id;
    const Entry *entry;
    const Exercise *exercise;
    CellKind cells;
    const char *const *instance_fields;
    const char *unnamed_field;    /* What a lone number after a pasted grid is; NULL if nothing. */
    const char *solution_field;   /* What `check` and `hint` take. */
    const char *solution_include; /* The name of INCLUDE_SOLUTION. */

    bool (*read)(Call *call, Instance *instance);

    /* Writes the members of the reply from `answer` on. */
    bool (*solve)(Call *call, const void *instance, unsigned include);

    /* Writes the whole reply as text for a person. */
    bool (*draw)(Call *call, const void *instance);

    /* In these two, the field is NULL if the request has none. */
    bool (*judge)(Call *call, const void *instance, const Field *solution, Judgement *judgement);
    bool (*hint)(Call *call, const void *instance, const Field *attempt);

    /* Writes the members of an instance, but never `rows` and `cols`. */
    void (*write)(Buffer *out, const void *instance);
};

extern const Problem ADJACENT_ONES, LINE_COVER, UNI_VALUE;
extern const Entry ADJACENT_ONES_ENTRY, LINE_COVER_ENTRY, UNI_VALUE_ENTRY;

/* Opens an item of `steps`; the caller adds what it shows, and closes it. */
void put_step(Buffer *out, const char *kind, const char *detail);

/* The members that every hint has. */
void put_hint(Buffer *out, const char *action, const char *detail);
