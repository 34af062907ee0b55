/* What the two cover problems share: choices, steps and hints, put in each problem's own terms. */
#pragma once

#include "api/problems/common/problem.h"
#include "solvers/cover/bigraph.h"

typedef struct {
    const char *solution;  /* "set of flips" */
    const char *sides;     /* How the graph is made, in a sentence. */
    const char *left;      /* "even cells" */
    const char *right;     /* "odd cells" */
    const char *take;      /* "Flip" */
    const char *take_back; /* "Restore" */

    /* "cell [1, 2]" */
    Phrase (*name)(const Bigraph *graph, Vertex vertex);

    /* A set of vertices as a COVER. */
    void (*put_set)(Buffer *out, const char *key, const Bigraph *graph, const uint8_t *set);

    /* An edge, as `proof` shows one. */
    void (*put_edge)(Buffer *out, const Bigraph *graph, Vertex left, Vertex right);

    /* The cells of a path, as elements of an array. */
    void (*put_path)(Buffer *out, const Bigraph *graph, const Vertex *path, uint32_t length);
} CoverStyle;

/* In these two, the graph's matching has been verified. The first writes `choices` and `steps`, if
 * `include` asks for them. */
bool put_cover_extras(Call *call, const CoverStyle *style, const Bigraph *graph, unsigned include);

/* Writes the hint for a set of the graph's vertices. */
bool put_cover_hint(Call *call, const CoverStyle *style, const Bigraph *graph,
                    const uint8_t *attempt);

/* The hint to take back what is in no least cover, without its `move`. */
void put_useless_hint(Buffer *out, const CoverStyle *style, const char *name);

/* Fails with a pointer to an element that a cover has listed before. */
bool refuse_repeat(Call *call, const Place *place, const char *name);
