#include "bench/tables.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/requests.h"
#include "solvers/base/common.h"
#include "tests/inputs/grids.h"
#include "tests/server/support/child.h"

static BitGrid make_grid(const GridFamily *family, uint32_t side, uint64_t seed) {
    return (BitGrid){.rows = side, .cols = side, .cells = grid_build(family, side, side, seed)};
}

/* Frees the body. */
static Lap post(unsigned port, const char *problem, const char *query, char *body) {
    Lap lap = time_request("gridsolve", port, problem, query, body);
    free(body);
    return lap;
}

/* Our whole request and a peer's matching, on one instance. */
typedef struct {
    Lap ours, theirs;
} Heat;

typedef Heat RunHeat(Setup setup, const char *name);

static Heat heat_on_grid(Setup setup, const char *name) {
    BitGrid grid = make_grid(grid_family_named(name), 1000, setup.seed);
    Heat heat = {.theirs = race_peers_on_grid(&grid)};
    heat.ours = post(setup.port, "adjacent-ones", "", body_of_row_strings(&grid));
    free((void *)grid.cells);
    return heat;
}

static Heat heat_on_holes(Setup setup, const char *name) {
    const GraphFamily *family = graph_family_named(name);
    HoleList list = graph_build(family, 200000, family->usual_order, setup.seed);
    Heat heat = {.theirs = race_peers_on_holes(&list)};
    heat.ours = post(setup.port, "line-cover", "", body_of_holes(&list));
    free(list.holes);
    return heat;
}

/* Prints the geometric means over three seeds, and returns their ratio. */
static double print_family(Setup setup, RunHeat *run_heat, const char *name) {
    enum { SEEDS = 3 };
    double ours_ms = 1;
    double theirs_ms = 1;
    for (int i = 0; i < SEEDS; i++, setup.seed++) {
        const Heat heat = run_heat(setup, name);
        require_same_answer(name, heat.ours, heat.theirs);
        ours_ms *= pow(heat.ours.ms, 1.0 / SEEDS);
        theirs_ms *= pow(heat.theirs.ms, 1.0 / SEEDS);
    }
    printf("| %s | %.1f | %.1f | %.1f× |\n", name, ours_ms, theirs_ms, theirs_ms / ours_ms);
    return theirs_ms / ours_ms;
}

/* Both lists of families end with NULL. Only the hard ones count towards the mean. */
static void print_families(Setup setup, RunHeat *run_heat, const char *const *hard,
                           const char *const *easy) {
    puts("| family | our request | the best peer's matching | ratio |\n|---|--:|--:|--:|");
    double logs = 0;
    int count = 0;
    for (; hard[count]; count++) {
        logs += log(print_family(setup, run_heat, hard[count]));
    }
    printf("| **geometric mean** | | | **%.1f×** |\n", exp(logs / count));
    for (; *easy; easy++) {
        print_family(setup, run_heat, *easy);
    }
}

void table_grids(Setup setup) {
    static const char *const HARD[] = {"random-80", "random-90", "random-97",
                                       "random-99", "tilted",    NULL};
    static const char *const EASY[] = {"random-50", "snake", NULL};
    print_families(setup, heat_on_grid, HARD, EASY);
}

void table_lists(Setup setup) {
    static const char *const HARD[] = {"path", "chords", "triangular", "overlaid-paths", NULL};
    static const char *const EASY[] = {"uniform", "ladder", NULL};
    print_families(setup, heat_on_holes, HARD, EASY);
}

typedef struct {
    const char *problem, *shape, *solution;
    const char *family; /* NULL for integers. */
} Workload;

static const Workload WORKLOADS[] = {
    {"adjacent-ones", "50% ones", "cover", "random-50"},
    {"adjacent-ones", "90% ones", "cover", "random-90"},
    {"line-cover", "50% holes", "cover", "random-50"},
    {"line-cover", "1% holes", "cover", "random-99"},
    {"uni-value", "1 to 10,000", "moves", NULL},
};

static char *body_of_workload(const Workload *workload, uint32_t side, uint64_t seed) {
    if (!workload->family) {
        return body_of_values(side, seed);
    }
    BitGrid grid = make_grid(grid_family_named(workload->family), side, seed);
    char *body = body_of_arrays(&grid);
    free((void *)grid.cells);
    return body;
}

/* The services take turns, and the first turn warms Node's compiler. */
static void print_json(Setup setup, uint32_t side) {
    enum { TURNS = 5, NODE = 0, OURS, ALWAYS, OTHER };
    const unsigned ports[] = {setup.node_port, setup.port, setup.always_port, setup.other_port};
    const size_t workloads = COUNT_OF(WORKLOADS);
    const size_t services = COUNT_OF(ports) - !setup.other_port;
    printf("| problem | %u² cells | Node | ours | ratio | `always` | ratio |\n"
           "|---|---|--:|--:|--:|--:|--:|\n",
           side);
    double logs[COUNT_OF(ports)] = {0};
    for (const Workload *work = WORKLOADS; work < WORKLOADS + COUNT_OF(WORKLOADS); work++) {
        char *body = body_of_workload(work, side, setup.seed);
        Lap best[COUNT_OF(ports)];
        for (size_t turn = 0; turn < TURNS; turn++) {
            for (size_t i = 0; i < services; i++) {
                const Lap lap = time_request(i == NODE ? "Node" : "gridsolve", ports[i],
                                             work->problem, "", body);
                best[i] = turn == 0 || lap.ms < best[i].ms ? lap : best[i];
                require_same_answer(work->problem, lap, best[NODE]);
            }
        }
        free(body);
        printf("| %s | %s | %.1f | %.2f%s | %.1f× | %.2f | %.1f× |\n", work->problem, work->shape,
               best[NODE].ms, best[OURS].ms,
               setup.other_port ? phrase(" (%.2f)", best[OTHER].ms).text : "",
               best[NODE].ms / best[OURS].ms, best[ALWAYS].ms, best[NODE].ms / best[ALWAYS].ms);
        for (size_t i = 0; i < services; i++) {
            logs[i] += log(best[NODE].ms / best[i].ms) / (double)workloads;
        }
    }
    printf("| **geometric mean** | | | | **%.1f×** | | **%.1f×** |\n", exp(logs[OURS]),
           exp(logs[ALWAYS]));
}

void table_json(Setup setup) {
    print_json(setup, 300);
    puts("");
    print_json(setup, 1000);
}

/* Each figure has a server of its own, so that the peak is that of its requests. */
void table_scale(Setup setup) {
    static const uint32_t SIDES[] = {1000, 4096};
    puts("| problem | cells | 1000² | 4096² |\n|---|---|--:|--:|");
    for (const Workload *work = WORKLOADS; work < WORKLOADS + COUNT_OF(WORKLOADS); work++) {
        printf("| %s | %s |", work->problem, work->shape);
        for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
            Child server = child_start("--port 0 --log-level warn", STDERR_FILENO);
            Lap lap = post(server.port, work->problem, phrase("?include=%s", work->solution).text,
                           body_of_workload(work, SIDES[i], setup.seed));
            printf(" %.0f ms, %zu MiB |", lap.ms, child_status(&server, "VmHWM") / 1024);
            kill(server.pid, SIGTERM);
            child_wait(&server);
        }
        puts("");
    }
}
