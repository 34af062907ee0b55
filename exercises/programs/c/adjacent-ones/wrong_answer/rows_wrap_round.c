/* Hopcroft-Karp. Wrong: it checks only that an index is within the grid, so the end of one row
 * touches the start of the next. */
#include "hopcroft_karp.h"

//-            int row = v / cols + DOWN[d];
//-            int col = v % cols + ACROSS[d];
//-            if (row >= 0 && row < rows && col >= 0 && col < cols && grid[row * cols + col]) {
//-                neighbours[v][degree[v]++] = row * cols + col;
//+            int w = v + DOWN[d] * cols + ACROSS[d];
//+            if (w >= 0 && w < vertices && grid[w] && is_left(w) != is_left(v)) {
//+                neighbours[v][degree[v]++] = w;
