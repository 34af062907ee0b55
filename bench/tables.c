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

void table_hard(Setup setup) {
    enum { SEEDS = 3 };
    puts("| grid | best peer | its matching | our request | ratio |\n|---|---|--:|--:|--:|");
    double logs = 0;
    int count = 0;
    for (const GridFamily *family = GRID_FAMILIES; family < GRID_FAMILIES + GRID_FAMILY_COUNT;
         family++) {
        if (!family->hard) {
            continue;
        }
        double ours_ms = 1;
        double theirs_ms = 1;
        Phrase winners = {""};
        for (uint64_t seed = setup.seed; seed < setup.seed + SEEDS; seed++) {
            BitGrid grid = make_grid(family, 1000, seed);
            Lap theirs = race_peers_on_grid(&grid, false);
            Lap ours = post(setup.port, "adjacent-ones", "", body_of_row_strings(&grid));
            require_same_answer(family->name, ours, theirs);
            ours_ms *= pow(ours.ms, 1.0 / SEEDS);
            theirs_ms *= pow(theirs.ms, 1.0 / SEEDS);
            if (!strstr(winners.text, theirs.who)) {
                phrase_list(&winners, theirs.who);
            }
            free((void *)grid.cells);
        }
        printf("| %s | %s | %.0f | %.1f | %.1f× |\n", family->name, winners.text, theirs_ms,
               ours_ms, theirs_ms / ours_ms);
        logs += log(theirs_ms / ours_ms);
        count++;
    }
    printf("| **geometric mean** | | | | **%.1f×** |\n", exp(logs / count));
}

void table_families(Setup setup) {
    static const uint32_t SIDES[] = {300, 1000};
    puts("| grid | best peer, 300² | ours | ratio | best peer, 1000² | ours | ratio |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
    double most_scratch = 0;
    for (const GridFamily *family = GRID_FAMILIES; family < GRID_FAMILIES + GRID_FAMILY_COUNT;
         family++) {
        if (family->hard) {
            continue;
        }
        printf("| %s |", family->name);
        for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
            BitGrid grid = make_grid(family, SIDES[i], setup.seed);
            size_t scratch_bytes = 0;
            Lap theirs = race_peers_on_grid(&grid, true);
            Lap ours = race_ours_on_grid(&grid, &scratch_bytes);
            require_same_answer(family->name, ours, theirs);
            printf(" %.2f | %.2f | %.1f× |", theirs.ms, ours.ms, theirs.ms / ours.ms);
            most_scratch = fmax(most_scratch, (double)scratch_bytes / (double)bit_grid_size(&grid));
            free((void *)grid.cells);
        }
        puts("");
    }
    printf("\nOur solver held at most %.1f bytes a cell.\n", most_scratch);
}

void table_graphs(Setup setup) {
    static const char COMPARED[] = " path chords triangular overlaid-paths ";
    enum { HOLES = 200000 };
    puts("| graph | igraph's matching | our request | ratio | ours, slowest order |\n"
         "|---|--:|--:|--:|--:|");
    double ours_ms = 0;
    double theirs_ms = 0;
    for (const GraphFamily *family = GRAPH_FAMILIES; family < GRAPH_FAMILIES + GRAPH_FAMILY_COUNT;
         family++) {
        HoleList list = graph_build(family, HOLES, family->usual_order, setup.seed);
        Lap theirs = race_igraph_on_holes(&list);
        free(list.holes);
        double ms[ORDER_COUNT];
        double slowest_ms = 0;
        for (GraphOrder order = 0; order < ORDER_COUNT; order++) {
            list = graph_build(family, HOLES, order, setup.seed);
            Lap ours = post(setup.port, "line-cover", "", body_of_holes(&list));
            require_same_answer(family->name, ours, theirs);
            slowest_ms = fmax(slowest_ms, ms[order] = ours.ms);
            free(list.holes);
        }
        const double usual_ms = ms[family->usual_order];
        const bool counts = strstr(COMPARED, phrase(" %s ", family->name).text);
        printf("| %s%s | %.0f | %.1f | %.1f× | %.1f |\n", family->name, counts ? " †" : "",
               theirs.ms, usual_ms, theirs.ms / usual_ms, slowest_ms);
        ours_ms += counts ? usual_ms : 0;
        theirs_ms += counts ? theirs.ms : 0;
    }
    printf("| **total of †** | %.0f | %.1f | **%.1f×** | |\n", theirs_ms, ours_ms,
           theirs_ms / ours_ms);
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
    static const uint32_t SIDES[] = {300, 1000, 4096};
    puts("| problem | cells | 300² | 1000² | 4096² |\n|---|---|--:|--:|--:|");
    for (const Workload *work = WORKLOADS; work < WORKLOADS + COUNT_OF(WORKLOADS); work++) {
        printf("| %s | %s |", work->problem, work->shape);
        for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
            Child server = child_start("--port 0 --log-level warn", STDERR_FILENO);
            Lap lap = post(server.port, work->problem, phrase("?include=%s", work->solution).text,
                           body_of_workload(work, SIDES[i], setup.seed));
            printf(" %.1f ms, %zu MiB |", lap.ms, child_status(&server, "VmHWM") / 1024);
            kill(server.pid, SIGTERM);
            child_wait(&server);
        }
        puts("");
    }
}
