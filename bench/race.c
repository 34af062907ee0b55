#include "bench/race.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/system.h"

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
static Adjacency adjacency_of_grid(const BitGrid *grid) {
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

static Adjacency adjacency_of_holes(const HoleList *list) {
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

/* The alarm ends a peer that has already lost, which could otherwise take minutes. */
static Lap run_peer(const Peer *peer, Adjacency *graph, double limit_ms) {
    void *built = peer->build(graph);
    const long limit_us = (long)(limit_ms * 1000) + 1;
    setitimer(ITIMER_REAL,
              &(struct itimerval){.it_value = {limit_us / 1000000, limit_us % 1000000}}, NULL);
    const double began = now_ms();
    Lap lap = {.who = peer->name, .answer = peer->match(built)};
    lap.ms = now_ms() - began;
    return lap;
}

static Lap run_peer_apart(const Peer *peer, Adjacency *graph, double limit_ms) {
    int ends[2];
    Lap lap = {.ms = INFINITY};
    if (pipe(ends) != 0) {
        abort();
    }
    const pid_t child = fork();
    if (child == 0) {
        lap = run_peer(peer, graph, limit_ms);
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

/* Frees the graph. */
static Lap race(Adjacency graph) {
    enum { FIRST_LIMIT_MS = 20000 };
    Lap best = {.who = "no peer in time", .ms = FIRST_LIMIT_MS, .answer = -1};
    for (const Peer *peer = PEERS; peer < PEERS + PEER_COUNT; peer++) {
        Lap lap = {0};
        for (int run = 0; run < RUNS && isfinite(lap.ms); run++) {
            lap = run_peer_apart(peer, &graph, 1.5 * best.ms);
            best = lap.ms < best.ms ? lap : best;
        }
    }
    free(graph.start);
    free(graph.adjacent);
    return best;
}

Lap race_peers_on_grid(const BitGrid *grid) {
    return race(adjacency_of_grid(grid));
}

Lap race_peers_on_holes(const HoleList *list) {
    return race(adjacency_of_holes(list));
}
