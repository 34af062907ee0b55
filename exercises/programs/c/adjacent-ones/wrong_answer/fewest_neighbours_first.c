/* Pairs the cell that has the fewest neighbours left with its neighbour that has the fewest.
 * Wrong: it never undoes a pair, so the matching may not be maximum. */
#include "open_edges.h"

/* The vertices that have had each number of open edges. */
static int *stacks[5];
static int stack_size[5];

static void file_vertex(int v) {
    stacks[open_edges[v]][stack_size[open_edges[v]]++] = v;
}

#include "remove_vertex.h"

static int vertex_with_fewest(void) {
    for (int count = 1; count <= 4; count++) {
        while (stack_size[count] > 0) {
            int v = stacks[count][--stack_size[count]];
            if (open_edges[v] == count) {
                return v;
            }
        }
    }
    return -1;
}

#include "pair_fewest.h"

//-            open_edges[w]--;
//+            open_edges[w]--;
//+            file_vertex(w);

//-    open_all_edges();
//+    open_all_edges();
//+    for (int count = 0; count <= 4; count++) {
//+        stacks[count] = calloc(vertices, sizeof(int));
//+    }
//+    for (int v = 0; v < vertices; v++) {
//+        file_vertex(v);
//+    }
