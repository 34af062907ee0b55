/* A problem is one descriptor in one table. No shared code asks which problem it has. */
#pragma once

#include "api/request/fields.h"
#include "exercises/exercise.h"

/* What `include` can ask for. A set of them has bit 1 << part for each. */
typedef enum {
    PART_SOLUTION, /* The cover, or the moves. */
    PART_PROOF,
    PART_CHOICES,
    PART_STEPS,
    PART_GRID, /* The instance as it was read. */
    PART_COUNT
} Part;

static inline bool includes(unsigned include, Part part) {
    return include >> part & 1;
}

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
    Phrase spare; /* JSON: a solution of one element that can be removed. Empty if there is none. */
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
    const char *input_format; /* Of a test for a program. */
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

typedef struct CoverProblem CoverProblem;

struct Problem {
    const char *id;
    const Entry *entry;
    const Exercise *exercise;
    const FieldSpec *fields;       /* Those of an instance, and the one of a solution. */
    const char *parts[PART_COUNT]; /* Their names in `include`; NULL for one that it lacks. */
    const CoverProblem *cover;     /* See covers.h. NULL if it is no vertex cover. */

    bool (*read)(Call *call, Instance *instance);

    /* Writes the members of the reply from `answer` on. */
    bool (*solve)(Call *call, const void *instance, unsigned include);

    /* The verified answer, and no more. */
    bool (*answer)(Call *call, const void *instance, int64_t *answer);

    /* Writes the whole reply as text for a person. */
    bool (*draw)(Call *call, const void *instance);

    /* In these two, the field is NULL if the request has none. */
    bool (*judge)(Call *call, const void *instance, const Field *solution, Judgement *judgement);
    bool (*hint)(Call *call, const void *instance, const Field *attempt);

    /* Writes the members of an instance, but never `rows` and `cols`. */
    void (*write)(Buffer *out, const void *instance);

    /* Writes a generated instance as a program reads it, as the inside of a JSON string. */
    void (*write_input)(Buffer *out, const void *instance);
};

/* The field in which `check` and `hint` take a learner's work. */
const FieldSpec *problem_solution_field(const Problem *problem);

/* Opens an item of `steps`; the caller adds what it shows, and closes it. */
void put_step(Buffer *out, const char *kind, const char *detail);

/* The members that every hint has. */
void put_hint(Buffer *out, const char *action, bool is_done, const char *detail);
