/* The comparisons. Each prints a table in Markdown, and ends the program if two answers differ. */
#pragma once

#include <stdint.h>

typedef struct {
    unsigned port;        /* Of gridsolve. */
    unsigned node_port;   /* Of node-service.js. */
    unsigned always_port; /* Of gridsolve with --bulk-decode=always. */
    unsigned other_port;  /* Of another gridsolve program to measure beside, or 0. */
    uint64_t seed;
} Setup;

/* Beside the peers. */
void table_grids(Setup setup);
void table_lists(Setup setup);
void table_json(Setup setup);
void table_scale(Setup setup);

/* In search of a slow input. */
void table_turns(Setup setup);
void table_orders(Setup setup);
void table_growth(Setup setup);
