/* The comparisons. Each prints a table in Markdown, and ends the program if two answers differ. */
#pragma once

#include <stdint.h>

typedef struct {
    unsigned port;      /* Of gridsolve. */
    unsigned node_port; /* Of node-service.js. */
    uint64_t seed;
} Setup;

void table_hard(Setup setup);
void table_families(Setup setup);
void table_graphs(Setup setup);
void table_json(Setup setup);
void table_scale(Setup setup);
