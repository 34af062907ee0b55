#include "bench/race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/system.h"
#include "server/work/budget.h"
#include "solvers/adjacent_ones/verify.h"

double now_ms(void) {
    return (double)now_ns() / 1e6;
}

void require_same_answer(const char *instance, Lap ours, Lap theirs) {
    if (ours.answer != theirs.answer) {
        fprintf(stderr, "%s: %s says %lld, but %s says %lld\n", instance, ours.who,
                (long long)ours.answer, theirs.who, (long long)theirs.answer);
        exit(EXIT_FAILURE);
    }
}

/* Only the 1s become vertices: the even ones rows, and the odd ones columns. */
static Adjacency adjacency_of_grid(const void *instance) {
    const BitGrid *grid = instance;
    const size_t size = bit_grid_size(grid);
    int *number = malloc(size * sizeof(int));
    Adjacency graph = {.start = malloc((size / 2 + 2) * sizeof(int)),
                       .adjacent = malloc((2 * size + 4) * sizeof(int))};
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = 1 - row % 2, at = row * grid->cols + col; col < grid->cols;
             col += 2, at += 2) {
            number[at] = graph.cols;
            graph.cols += grid->cells[at];
        }
    }
    int count = 0;
    for (size_t row = 0; row < grid->rows; row++) {
        for (size_t col = row % 2, at = row * grid->cols + col; col < grid->cols;
             col += 2, at += 2) {
            if (!grid->cells[at]) {
                continue;
            }
            graph.start[graph.rows++] = count;
            const bool inside[] = {row > 0, col > 0, col + 1 < grid->cols, row + 1 < grid->rows};
            const size_t near[] = {at - grid->cols, at - 1, at + 1, at + grid->cols};
            for (size_t i = 0; i < 4; i++) {
                if (inside[i] && grid->cells[near[i]]) {
                    graph.adjacent[count++] = number[near[i]];
                }
            }
        }
    }
    graph.start[graph.rows] = count;
    free(number);
    return graph;
}

static Adjacency adjacency_of_holes(const void *instance) {
    const HoleList *list = instance;
    Adjacency graph = {.rows = (int)list->rows,
                       .cols = (int)list->cols,
                       .start = calloc(list->rows + 2, sizeof(int)),
                       .adjacent = malloc(list->count * sizeof(int))};
    for (size_t i = 0; i < list->count; i++) {
        graph.start[list->holes[i].row + 2]++;
    }
    for (size_t row = 0; row < list->rows; row++) {
        graph.start[row + 2] += graph.start[row + 1];
    }
    for (size_t i = 0; i < list->count; i++) {
        graph.adjacent[graph.start[list->holes[i].row + 1]++] = (int)list->holes[i].col;
    }
    return graph;
}

typedef struct {
    const void *instance;
    Adjacency (*convert)(const void *instance);
    bool count_building;
} Course;

/* The alarm ends a peer that has already lost, which could else take minutes. */
static Lap run_peer(const Peer *peer, Course course, double limit_ms) {
    const double began = now_ms();
    Adjacency graph = course.convert(course.instance);
    void *built = peer->build(&graph);
    const long limit_us = (long)(limit_ms * 1000) + 1;
    setitimer(ITIMER_REAL,
              &(struct itimerval){.it_value = {limit_us / 1000000, limit_us % 1000000}}, NULL);
    const double ready = now_ms();
    Lap lap = {.who = peer->name, .answer = peer->match(built)};
    lap.ms = now_ms() - (course.count_building ? began : ready);
    free(graph.start);
    free(graph.adjacent);
    return lap;
}

static Lap run_peer_apart(const Peer *peer, Course course, double limit_ms) {
    int ends[2];
    Lap lap = {.ms = INFINITY};
    if (pipe(ends) != 0) {
        abort();
    }
    const pid_t child = fork();
    if (child == 0) {
        lap = run_peer(peer, course, limit_ms);
        _exit(write(ends[1], &lap, sizeof lap) != sizeof lap);
    }
    close(ends[1]);
    if (read(ends[0], &lap, sizeof lap) != sizeof lap) {
        lap.ms = INFINITY;
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return lap;
}

static Lap race(const Peer *peers, size_t count, Course course) {
    enum { FIRST_LIMIT_MS = 20000 };
    Lap best = {.who = "no peer in time", .ms = FIRST_LIMIT_MS, .answer = -1};
    for (const Peer *peer = peers; peer < peers + count; peer++) {
        Lap lap = {0};
        for (int run = 0; run < RUNS && isfinite(lap.ms); run++) {
            lap = run_peer_apart(peer, course, 1.5 * best.ms);
            best = lap.ms < best.ms ? lap : best;
        }
    }
    return best;
}

Lap race_peers_on_grid(const BitGrid *grid, bool count_building) {
    return race(PEERS, PEER_COUNT, (Course){grid, adjacency_of_grid, count_building});
}

Lap race_igraph_on_holes(const HoleList *list) {
    return race(&PEERS[PEER_IGRAPH], 1, (Course){list, adjacency_of_holes, false});
}

typedef struct {
    Allocator allocator;
    Account account;
    size_t peak_bytes;
} Meter;

static Halt resize_and_measure(Allocator *self, void **block, size_t old_size, size_t new_size) {
    Meter *meter = (Meter *)self;
    Halt halt =
        meter->account.allocator.resize(&meter->account.allocator, block, old_size, new_size);
    if (meter->account.used_bytes > meter->peak_bytes) {
        meter->peak_bytes = meter->account.used_bytes;
    }
    return halt;
}

/* Each run has a budget of its own, so that it pays for fresh pages as a peer does. */
Lap race_ours_on_grid(const BitGrid *grid, size_t *scratch_bytes) {
    Lap best = {.who = "gridsolve", .ms = INFINITY};
    for (int run = 0; run < RUNS; run++) {
        Budget budget;
        budget_init(&budget, SIZE_MAX / 2);
        Meter meter = {.allocator = {resize_and_measure}, .account = budget_account(&budget)};
        Context context = context_make(&meter.allocator);
        Lattice lattice;
        AdjacentOnesSolution solution;

        const double began = now_ms();
        lattice_init(&lattice, grid);
        const bool proven = adjacent_ones_solve(&context, &lattice, &solution) &&
                            adjacent_ones_verify(grid, &solution);
        best.ms = fmin(best.ms, now_ms() - began);
        best.answer = proven ? (int64_t)solution.answer : -1;
        *scratch_bytes = meter.peak_bytes;
        context_rewind(&context, 0);
        budget_destroy(&budget);
    }
    return best;
}
