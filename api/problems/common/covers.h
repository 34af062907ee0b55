/* The problems that ask for a least vertex cover. Each fills a CoverProblem, and takes the five
 * functions at the end of this file for its descriptor. */
#pragma once

#include "api/problems/common/problem.h"
#include "solvers/cover/bigraph.h"

/* A verified solution. */
typedef struct {
    const Bigraph *graph; /* Matched. */
    uint32_t answer;
    const void *solution; /* Of the solver's own type. */
} SolvedCover;

/* A cell or a line that a cover can have. */
typedef struct {
    Phrase name;  /* "cell [1, 2]" */
    Phrase cover; /* JSON: the cover that has this and nothing else. */
} CoverElement;

/* A learner's cover. */
typedef struct {
    const void *data; /* Of the problem's own type. */
    size_t size;
} Attempt;

/* The context owns whatever these functions return. */
struct CoverProblem {
    const char *solution;  /* "set of flips" */
    const char *sides;     /* How the graph is made, in a sentence. */
    const char *left;      /* "even cells" */
    const char *right;     /* "odd cells" */
    const char *take;      /* "Flip" */
    const char *take_back; /* "Restore" */

    /* What a learner is told whose cover works but is not a least one: if an element can simply be
     * removed, and if none can. Then, by Hall's theorem, some of its vertices on one side have
     * fewer neighbours outside it than they number. That may take a group of any size. */
    const char *has_spare, *too_large;

    bool (*solve_and_verify)(Call *call, const void *instance, SolvedCover *solved);

    /* Writes the members `cover` and `proof`, if `include` asks for them. */
    void (*put_solution)(Buffer *out, const SolvedCover *solved, unsigned include);

    /* Writes the answer and a picture, for a person. */
    void (*draw)(Buffer *out, const void *instance, const SolvedCover *solved);

    /* With no field, the attempt is empty. */
    bool (*read_attempt)(Call *call, const void *instance, const Field *field, Attempt *attempt);

    /* If the attempt is no cover, gives the judgement a witness of that, and its detail. */
    bool (*find_flaw)(Call *call, const void *instance, const Attempt *attempt,
                      Judgement *judgement);

    /* The attempt as a set of vertices. A graph may leave out elements that touch no edge. If the
     * attempt has such a one, this verifies that, describes it in *idle, and stops. */
    const uint8_t *(*to_vertices)(Call *call, const void *instance, const Bigraph *graph,
                                  const Attempt *attempt, CoverElement *idle);

    CoverElement (*element)(const Bigraph *graph, Vertex vertex);

    /* Writes a set of vertices in the form of `cover`. */
    void (*put_set)(Buffer *out, const char *key, const Bigraph *graph, const uint8_t *set);

    /* Writes an edge, as `proof` shows one. */
    void (*put_edge)(Buffer *out, const Bigraph *graph, Vertex left, Vertex right);

    /* Writes the cells of a path, as elements of an array. */
    void (*put_path)(Buffer *out, const Bigraph *graph, const Vertex *path, uint32_t length);
};

/* Fails with a pointer to an element that a cover has listed before. */
bool refuse_repeat(Call *call, const Place *place, const char *name);

bool covers_solve(Call *call, const void *instance, unsigned include);
bool covers_answer(Call *call, const void *instance, int64_t *answer);
bool covers_draw(Call *call, const void *instance);
bool covers_judge(Call *call, const void *instance, const Field *field, Judgement *judgement);
bool covers_hint(Call *call, const void *instance, const Field *field);
