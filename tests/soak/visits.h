/* The things that a client of the soak may do. Each is one request, and judges its own reply. */
#pragma once

#include <stddef.h>

#include "solvers/base/prng.h"

/* The settings that the rude visits count on. */
enum { SOAK_MAX_BODY_BYTES = 1 << 20, SOAK_REQUEST_TIMEOUT_MS = 3000 };

typedef enum {
    OUTCOME_OK,
    OUTCOME_WRONG, /* A 200 that is not the right answer. */
    OUTCOME_ERROR, /* Another status than was due. */
    OUTCOME_LOST,  /* No whole reply. */
    OUTCOME_COUNT
} Outcome;

typedef struct {
    unsigned port;
    int fd; /* Kept alive from one visit to the next, or -1. */
    uint64_t used_ns;
    Prng prng;
} Visitor;

typedef struct {
    const char *name;
    uint32_t weight;
    bool is_valid;
    Outcome (*make)(Visitor *visitor);
} Visit;

enum { VISIT_COUNT = 11 };
extern const Visit VISITS[VISIT_COUNT];

/* An index into VISITS, drawn by weight. */
size_t visit_draw(Prng *prng, bool valid_only);

/* Under overload: a large solve that is given up after a second. It may also be shed, with a 503
 * that says when to try again. */
typedef enum { FATE_SERVED, FATE_SHED, FATE_GIVEN_UP, FATE_FAILED, FATE_COUNT } Fate;
Fate visit_impatiently(Visitor *visitor);

void visitor_leave(Visitor *visitor);
