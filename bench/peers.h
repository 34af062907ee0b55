/* The matching libraries that we measure ourselves against. None is linked into the product. */
#pragma once

#include <stddef.h>

/* A bipartite graph by rows: row r has the columns adjacent[start[r] .. start[r + 1]). */
typedef struct {
    int rows, cols;
    int *start, *adjacent;
} Adjacency;

/* A peer runs in a process of its own, so it frees nothing. */
typedef struct {
    const char *name;
    void *(*build)(const Adjacency *graph); /* Into the library's own form. */
    int (*match)(void *built);              /* Returns the size of a maximum matching. */
} Peer;

enum { PEER_IGRAPH, PEER_BTF, PEER_CXSPARSE, PEER_BK, PEER_COUNT };

extern const Peer PEERS[PEER_COUNT];

#ifdef __cplusplus
extern "C" {
#endif
void *bk_build(const Adjacency *graph);
int bk_match(void *built);
#ifdef __cplusplus
}
#endif
