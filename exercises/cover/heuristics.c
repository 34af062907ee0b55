#include "exercises/cover/heuristics.h"

#include <string.h>

#include "solvers/base/common.h"

enum { NONE = UINT8_MAX, UNBOUNDED = SMALL_MAX_VERTICES };

typedef enum { FIRST, LOWEST_DEGREE, HIGHEST_DEGREE } Preference;

typedef enum {
    TAKE_VERTEX,
    TAKE_NEIGHBOUR,
    TAKE_ALL_NEIGHBOURS,
    TAKE_PAIR,
    TAKE_SMALLER_SIDE
} Move;

/* Picks a vertex and makes a move there, until no edge is left. */
typedef struct {
    unsigned kind;
    Move move;
    Preference vertex, neighbour;
    bool leaves_first, left_only;
} GreedyRule;

static const GreedyRule GREEDY_RULES[] = {
    {.kind = SIMPLE_GREEDY, .move = TAKE_VERTEX, .vertex = HIGHEST_DEGREE},
    {.kind = SIMPLE_GREEDY, .move = TAKE_ALL_NEIGHBOURS},
    {.kind = SIMPLE_GREEDY, .move = TAKE_PAIR},
    {.kind = SIMPLE_GREEDY, .move = TAKE_PAIR, .left_only = true},
    {.kind = SIMPLE_GREEDY, .move = TAKE_PAIR, .neighbour = LOWEST_DEGREE, .left_only = true},
    {.kind = SIMPLE_GREEDY, .move = TAKE_SMALLER_SIDE},
    {.kind = LEAF_GREEDY, .move = TAKE_VERTEX, .vertex = HIGHEST_DEGREE, .leaves_first = true},
    {.kind = LEAF_GREEDY, .move = TAKE_PAIR, .leaves_first = true},
    {.kind = LEAF_GREEDY, .move = TAKE_SMALLER_SIDE, .leaves_first = true},
    {.kind = LEAF_GREEDY, .move = TAKE_ALL_NEIGHBOURS, .vertex = LOWEST_DEGREE},
    {.kind = LEAF_GREEDY,
     .move = TAKE_NEIGHBOUR,
     .vertex = LOWEST_DEGREE,
     .neighbour = HIGHEST_DEGREE},
    {.kind = LEAF_GREEDY, .move = TAKE_PAIR, .vertex = LOWEST_DEGREE},
    {.kind = LEAF_GREEDY, .move = TAKE_PAIR, .vertex = LOWEST_DEGREE, .neighbour = LOWEST_DEGREE},
    {.kind = LEAF_GREEDY,
     .move = TAKE_PAIR,
     .vertex = LOWEST_DEGREE,
     .neighbour = LOWEST_DEGREE,
     .left_only = true},
};

/* Kuhn's method, from each left vertex in turn. */
typedef struct {
    uint8_t max_depth; /* Left vertices on a path. */
    bool keeps_marks;
    bool starts_greedily;
} SearchRule;

static const SearchRule FAULTY_SEARCHES[] = {
    {.max_depth = UNBOUNDED, .keeps_marks = true},
    {.max_depth = UNBOUNDED, .keeps_marks = true, .starts_greedily = true},
    {.max_depth = 2},
    {.max_depth = 3, .starts_greedily = true},
    {.max_depth = 5},
};

/* What a greedy rule has left of the graph. A vertex of degree 0 is gone. */
typedef struct {
    const SmallGraph *graph;
    uint8_t degree[SMALL_MAX_VERTICES];
} Remainder;

static void remove_vertex(Remainder *rest, uint8_t vertex) {
    for (uint8_t i = 0; i < rest->graph->degree[vertex]; i++) {
        uint8_t *degree = &rest->degree[rest->graph->neighbours[vertex][i]];
        *degree = (uint8_t)(*degree - (*degree > 0));
    }
    rest->degree[vertex] = 0;
}

static bool is_preferred(const Remainder *rest, Preference preference, uint8_t vertex,
                         uint8_t best) {
    return rest->degree[vertex] > 0 &&
           (best == NONE ||
            (preference == LOWEST_DEGREE && rest->degree[vertex] < rest->degree[best]) ||
            (preference == HIGHEST_DEGREE && rest->degree[vertex] > rest->degree[best]));
}

static uint8_t pick_vertex(const Remainder *rest, const GreedyRule *rule) {
    uint8_t best = NONE;
    for (uint8_t vertex = 0; vertex < rest->graph->count; vertex++) {
        if (is_preferred(rest, rule->vertex, vertex, best) &&
            (!rule->left_only || rest->graph->is_left[vertex])) {
            best = vertex;
            if (rule->vertex == FIRST ||
                (rule->vertex == LOWEST_DEGREE && rest->degree[best] == 1)) {
                break;
            }
        }
    }
    return best;
}

static uint8_t pick_neighbour(const Remainder *rest, uint8_t vertex, Preference preference) {
    uint8_t best = NONE;
    for (uint8_t i = 0; i < rest->graph->degree[vertex]; i++) {
        const uint8_t neighbour = rest->graph->neighbours[vertex][i];
        best = is_preferred(rest, preference, neighbour, best) ? neighbour : best;
    }
    return best;
}

/* Removes the vertex's component, and counts its smaller side. */
static uint32_t remove_component(Remainder *rest, uint8_t start) {
    uint8_t queue[SMALL_MAX_VERTICES] = {start};
    uint32_t size = 1;
    uint32_t left = 0;
    rest->degree[start] = 0;
    for (uint32_t done = 0; done < size; done++) {
        const uint8_t vertex = queue[done];
        left += rest->graph->is_left[vertex];
        for (uint8_t i = 0; i < rest->graph->degree[vertex]; i++) {
            const uint8_t neighbour = rest->graph->neighbours[vertex][i];
            if (rest->degree[neighbour] > 0) {
                rest->degree[neighbour] = 0;
                queue[size++] = neighbour;
            }
        }
    }
    return min_u32(left, size - left);
}

/* Returns what the move adds to the answer. */
static uint32_t make_move(Remainder *rest, uint8_t vertex, Move move, Preference preference) {
    if (move == TAKE_SMALLER_SIDE) {
        return remove_component(rest, vertex);
    }
    const uint32_t count = move == TAKE_ALL_NEIGHBOURS ? rest->degree[vertex] : 1;
    for (uint32_t n = 0; n < count && move != TAKE_VERTEX; n++) {
        remove_vertex(rest, pick_neighbour(rest, vertex, preference));
    }
    if (rest->degree[vertex] > 0 && (move == TAKE_VERTEX || move == TAKE_PAIR)) {
        remove_vertex(rest, vertex);
    }
    return count;
}

static uint32_t run_greedy(const SmallGraph *graph, const GreedyRule *rule) {
    Remainder rest = {.graph = graph};
    memcpy(rest.degree, graph->degree, graph->count);
    for (uint32_t total = 0;;) {
        const uint8_t *leaf = rule->leaves_first ? memchr(rest.degree, 1, graph->count) : NULL;
        const uint8_t vertex = leaf ? (uint8_t)(leaf - rest.degree) : pick_vertex(&rest, rule);
        if (vertex == NONE) {
            return total;
        }
        total += make_move(&rest, vertex, leaf ? TAKE_PAIR : rule->move, rule->neighbour);
    }
}

typedef struct {
    const SmallGraph *graph;
    uint8_t mate[SMALL_MAX_VERTICES];
    bool marked[SMALL_MAX_VERTICES];
} Matcher;

static bool augment(Matcher *matcher, uint8_t root, uint32_t max_depth) {
    const SmallGraph *graph = matcher->graph;
    struct {
        uint8_t vertex, tried;
    } path[SMALL_MAX_VERTICES];
    path[0].vertex = root;
    path[0].tried = 0;
    for (uint32_t depth = 1; depth > 0;) {
        const uint8_t vertex = path[depth - 1].vertex;
        if (path[depth - 1].tried == graph->degree[vertex]) {
            depth--;
            continue;
        }
        const uint8_t next = graph->neighbours[vertex][path[depth - 1].tried++];
        if (matcher->mate[next] == NONE) {
            while (depth-- > 0) {
                const uint8_t left = path[depth].vertex;
                const uint8_t right = graph->neighbours[left][path[depth].tried - 1];
                matcher->mate[left] = right;
                matcher->mate[right] = left;
                matcher->marked[right] |= max_depth > 1; /* A greedy start sets no marks. */
            }
            return true;
        }
        if (!matcher->marked[next] && depth < max_depth) {
            matcher->marked[next] = true;
            path[depth].vertex = matcher->mate[next];
            path[depth++].tried = 0;
        }
    }
    return false;
}

static uint32_t run_search(const SmallGraph *graph, SearchRule rule) {
    Matcher matcher = {.graph = graph};
    memset(matcher.mate, NONE, sizeof matcher.mate);
    uint32_t size = 0;
    for (int pass = rule.starts_greedily ? 0 : 1; pass < 2; pass++) {
        for (uint8_t root = 0; root < graph->count; root++) {
            if (graph->is_left[root] && matcher.mate[root] == NONE) {
                size += augment(&matcher, root, pass == 0 ? 1 : rule.max_depth);
                if (!rule.keeps_marks) {
                    memset(matcher.marked, 0, sizeof matcher.marked);
                }
            }
        }
    }
    return size;
}

uint32_t small_graph_answer(const SmallGraph *graph) {
    return run_search(graph, (SearchRule){.max_depth = UNBOUNDED, .starts_greedily = true});
}

void heuristics_try(const SmallGraph *graph, unsigned kinds, uint32_t answer,
                    HeuristicTally *tally) {
    for (size_t i = 0; i < COUNT_OF(GREEDY_RULES); i++) {
        if (kinds & GREEDY_RULES[i].kind) {
            tally->run++;
            tally->right += run_greedy(graph, &GREEDY_RULES[i]) == answer;
        }
    }
    for (size_t i = 0; i < COUNT_OF(FAULTY_SEARCHES) && (kinds & FAULTY_SEARCH); i++) {
        tally->run++;
        tally->right += run_search(graph, FAULTY_SEARCHES[i]) == answer;
    }
}
