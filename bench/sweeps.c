/* Whole requests on every family, in every orientation and order and at several sizes. Where there
 * is another gridsolve program, its times stand in brackets. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/phrase.h"
#include "bench/requests.h"
#include "bench/tables.h"
#include "solvers/base/common.h"
#include "tests/inputs/grids.h"

typedef struct {
    double ours, other;
} Times;

/* The two programs take turns, so that a slow moment of the machine is slow for both. Frees the
 * body. */
static Times post_to_both(Setup setup, const char *problem, char *body) {
    enum { QUICK_MS = 100 };
    Times best = {INFINITY, INFINITY};
    for (int turn = 0; turn == 0 || (turn == 1 && best.ours < QUICK_MS); turn++) {
        const Lap ours = time_request("gridsolve", setup.port, problem, "", body);
        best.ours = fmin(best.ours, ours.ms);
        if (setup.other_port) {
            const Lap other = time_request("the other", setup.other_port, problem, "", body);
            best.other = fmin(best.other, other.ms);
            require_same_answer(problem, ours, isfinite(other.ms) ? other : ours);
        }
    }
    free(body);
    return best;
}

static Times time_grid(Setup setup, const char *name, uint32_t side, GridTurn turn) {
    uint8_t *cells = grid_build_turned(grid_family_named(name), side, turn, setup.seed);
    char *body = body_of_row_strings(&(BitGrid){.rows = side, .cols = side, .cells = cells});
    free(cells);
    return post_to_both(setup, "adjacent-ones", body);
}

static Times time_graph(Setup setup, const char *name, uint32_t size, GraphOrder order) {
    HoleList list = graph_build(graph_family_named(name), size, order, setup.seed);
    char *body = body_of_holes(&list);
    free(list.holes);
    return post_to_both(setup, "line-cover", body);
}

static Phrase milliseconds(double ms) {
    return isfinite(ms) ? phrase("%.*f", ms < 100, ms) : phrase("timeout");
}

static void print_times(Setup setup, Times times) {
    printf(" %s", milliseconds(times.ours).text);
    if (setup.other_port) {
        printf(" (%s)", milliseconds(times.other).text);
    }
    printf(" |");
}

/* Of one family over its orientations or orders. */
typedef struct {
    Times mean, slowest;
} Summary;

static Summary summarise(const Times *times, size_t count) {
    Summary summary = {.mean = {1, 1}};
    for (size_t i = 0; i < count; i++) {
        summary.mean.ours *= pow(times[i].ours, 1.0 / (double)count);
        summary.mean.other *= pow(times[i].other, 1.0 / (double)count);
        summary.slowest.ours = fmax(summary.slowest.ours, times[i].ours);
        summary.slowest.other = fmax(summary.slowest.other, times[i].other);
    }
    return summary;
}

static void print_summary(Setup setup, const char *name, Summary summary, Summary baseline) {
    printf("| %s |", name);
    print_times(setup, summary.mean);
    print_times(setup, summary.slowest);
    printf(" %.1f× |\n", summary.slowest.ours / baseline.mean.ours);
}

static Summary sweep_turns(Setup setup, const char *name, uint32_t side) {
    Times times[TURN_COUNT];
    for (GridTurn turn = 0; turn < TURN_COUNT; turn++) {
        times[turn] = time_grid(setup, name, side, turn);
    }
    return summarise(times, TURN_COUNT);
}

static Summary sweep_orders(Setup setup, const char *name, uint32_t size) {
    Times times[ORDER_COUNT];
    for (GraphOrder order = 0; order < ORDER_COUNT; order++) {
        times[order] = time_graph(setup, name, size, order);
    }
    return summarise(times, ORDER_COUNT);
}

void table_turns(Setup setup) {
    const uint32_t side = 1000;
    puts("| grid | mean of 8 orientations | slowest | over random-95 |\n|---|--:|--:|--:|");
    const Summary baseline = sweep_turns(setup, "random-95", side);
    for (size_t i = 0; i < GRID_FAMILY_COUNT; i++) {
        const char *name = GRID_FAMILIES[i].name;
        print_summary(setup, name,
                      strcmp(name, "random-95") == 0 ? baseline : sweep_turns(setup, name, side),
                      baseline);
    }
}

void table_orders(Setup setup) {
    const uint32_t size = 200000;
    puts("| graph | mean of 4 orders | slowest | over uniform |\n|---|--:|--:|--:|");
    const Summary baseline = sweep_orders(setup, "uniform", size);
    for (size_t i = 0; i < GRAPH_FAMILY_COUNT; i++) {
        const char *name = GRAPH_FAMILIES[i].name;
        print_summary(setup, name,
                      strcmp(name, "uniform") == 0 ? baseline : sweep_orders(setup, name, size),
                      baseline);
    }
}

/* The mean of two orientations of the same seed's grid. */
static Times time_grid_both_ways(Setup setup, const char *name, uint32_t side) {
    const Times times[] = {time_grid(setup, name, side, TURN_NONE),
                           time_grid(setup, name, side, TURN_TRANSPOSED)};
    return summarise(times, COUNT_OF(times)).mean;
}

void table_growth(Setup setup) {
    static const char *const GRIDS[] = {"random-99", "random-97", "random-95",
                                        "random-90", "maze-3",    "speckled-tilted"};
    static const uint32_t SIDES[] = {1024, 2048, 4096};
    static const char *const GRAPHS[] = {"uniform", "chords"};
    static const uint32_t SIZES[] = {1000000, 7000000};
    puts("| grid | 1024² | 2048² | 4096² |\n|---|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(GRIDS); i++) {
        printf("| %s |", GRIDS[i]);
        for (size_t j = 0; j < COUNT_OF(SIDES); j++) {
            print_times(setup, time_grid_both_ways(setup, GRIDS[i], SIDES[j]));
        }
        puts("");
    }
    puts("\n| list | 1 million holes | 7 million |\n|---|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(GRAPHS); i++) {
        const GraphOrder order = graph_family_named(GRAPHS[i])->usual_order;
        printf("| %s |", GRAPHS[i]);
        for (size_t j = 0; j < COUNT_OF(SIZES); j++) {
            print_times(setup, time_graph(setup, GRAPHS[i], SIZES[j], order));
        }
        puts("");
    }
}
