/* By König's theorem the answer is the size of a maximum matching. Hopcroft-Karp finds one in
 * phases, each of which augments along many short paths. */
#include "grid.h"
#include "sides.h"
#include "graph.h"
#include "make_ints.h"
#include "hopcroft_karp_levels.h"

static int *path, *tried;

/* A depth-first search with a stack of its own, since a path may pass through half of the grid. */
static bool augment(int root) {
    int depth = 0;
    path[0] = root;
    tried[0] = 0;
    while (depth >= 0) {
        int v = path[depth];
        if (tried[depth] == degree[v]) {
            level[v] = -1;
            depth--;
            continue;
        }
        int next = mate[neighbours[v][tried[depth]++]];
        if (next < 0) {
            for (; depth >= 0; depth--) {
                int w = neighbours[path[depth]][tried[depth] - 1];
                mate[path[depth]] = w;
                mate[w] = path[depth];
            }
            return true;
        }
        if (level[next] == level[v] + 1) {
            depth++;
            path[depth] = next;
            tried[depth] = 0;
        }
    }
    return false;
}

#include "hopcroft_karp_main.h"

//-    queue = make_ints(vertices, 0);
//+    queue = make_ints(vertices, 0);
//+    path = make_ints(vertices, 0);
//+    tried = make_ints(vertices, 0);
