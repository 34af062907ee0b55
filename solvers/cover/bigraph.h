/* A bipartite graph, whatever form it has in memory.
 *
 * Both cover problems ask for a least vertex cover. No cover is smaller than a matching, since it
 * needs a vertex of each matched edge, and König's theorem says that in a bipartite graph some
 * cover is exactly as large as a maximum matching. Each form brings the matcher and the König
 * search that suit it; choices, hints, mistakes and steps are written once, above this interface.
 *
 * A set of vertices is an array of `vertex_count` bytes, each 0 or 1.
 */
#pragma once

#include "solvers/base/context.h"

typedef uint32_t Vertex;
#define NO_VERTEX UINT32_MAX

/* Rows and even cells are on the left; columns and odd cells are on the right. */
typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

typedef struct Bigraph Bigraph;

typedef struct {
    Side (*side)(const Bigraph *graph, Vertex vertex);

    /* Writes the neighbours in ascending order to `out`, which holds `max_degree`, and counts
     * them. */
    uint32_t (*neighbours)(const Bigraph *graph, Vertex vertex, Vertex *out);

    /* Finds a maximum matching and sets `matching_size`. The two functions below need it. */
    bool (*match)(Context *context, Bigraph *graph);

    /* The vertex's partner in the matching, or NO_VERTEX. */
    Vertex (*mate)(const Bigraph *graph, Vertex vertex);

    /* Fills `cover` with the one least cover that has the most vertices on the `favoured` side.
     *
     * A least cover takes exactly one end of each matched edge and nothing else. So the unmatched
     * favoured vertices stay out, their neighbours must go in, the mates of those stay out, and so
     * on. Every matched edge that this search does not reach gives its favoured end.
     *
     * `required` is NULL, or a set of vertices that are each in some least cover. Those that are
     * not on the favoured side are put in before the search, so the cover holds them.
     *
     * The search runs before anything has been verified. So if the matching is not maximum, or its
     * mates disagree, or `required` is any other set, it still ends in linear time with some set,
     * and leaves the refusal to the verifier. */
    bool (*least_cover)(Context *context, const Bigraph *graph, Side favoured,
                        const uint8_t *required, uint8_t *cover);
} BigraphForm;

/* The first member of each form's own struct. */
struct Bigraph {
    const BigraphForm *form;
    uint32_t vertex_count;
    uint32_t max_degree;
    uint32_t matching_size;
};
