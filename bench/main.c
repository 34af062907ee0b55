/* bench TABLE SEED PORT NODE_PORT ALWAYS_PORT OTHER_PORT prints one comparison, and
 * `bench body SEED SIDE` a large request. bench/run starts the services and calls it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/requests.h"
#include "bench/tables.h"
#include "solvers/base/common.h"
#include "tests/inputs/grids.h"

static const struct {
    const char *name;
    void (*print)(Setup setup);
} TABLES[] = {
    {"grids", table_grids},   {"lists", table_lists},   {"json", table_json},
    {"scale", table_scale},   {"growth", table_growth}, {"turns", table_turns},
    {"orders", table_orders},
};

static void print_body(uint64_t seed, uint32_t side) {
    uint8_t *cells = grid_build(grid_family_named("random-97"), side, side, seed);
    char *body = body_of_arrays(&(BitGrid){.rows = side, .cols = side, .cells = cells});
    puts(body);
    free(body);
    free(cells);
}

int main(int argc, char **argv) {
    unsigned numbers[5] = {0};
    for (int i = 2; i < argc && i < 7; i++) {
        numbers[i - 2] = (unsigned)strtoul(argv[i], NULL, 10);
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc == 4 && strcmp(argv[1], "body") == 0) {
        print_body(numbers[0], numbers[1]);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; argc == 7 && i < COUNT_OF(TABLES); i++) {
        if (strcmp(argv[1], TABLES[i].name) == 0) {
            TABLES[i].print((Setup){.seed = numbers[0],
                                    .port = numbers[1],
                                    .node_port = numbers[2],
                                    .always_port = numbers[3],
                                    .other_port = numbers[4]});
            return EXIT_SUCCESS;
        }
    }
    fputs("Use bench/run, which starts the services that this program measures.\n", stderr);
    return EXIT_FAILURE;
}
