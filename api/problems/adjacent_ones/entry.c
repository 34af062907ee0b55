#include "api/problems/adjacent_ones/adjacent_ones.h"

const Entry ADJACENT_ONES_ENTRY = {
    .title = "Remove adjacent ones",
    .summary = "Flip the fewest 1s to 0 so that no two 1s share a side.",
    .statement = "Each cell of a grid holds 0 or 1. A flip turns one 1 into a 0. Find the fewest "
                 "flips after which no two 1s share a side. Cells that touch only at a corner do "
                 "not count.",
    .input_format = "The first line has ROWS and COLS. Each of the next ROWS lines has COLS cells, "
                    "each 0 or 1, with a space between them.",
    .idea =
        "See the grid as a graph: each 1 is a point, or vertex, and a link, or edge, joins two "
        "that share a side. Call a 1 even or odd as its row + column is. Every edge joins an "
        "even 1 to an odd one, and a graph with two such groups is called bipartite. Pair up as "
        "many adjacent 1s as you can, using none twice. Such pairs are called a matching, and "
        "their number is the answer.",
    .why = "Each pair needs a flip of its own, so no fewer flips will do. König's theorem says "
           "that so many are enough: start from the unpaired even 1s, go to every odd 1 beside "
           "them, on to that one's partner, and so on. In each pair, flip the odd 1 if you reached "
           "it, and else the even 1. That leaves no two 1s adjacent.",
    .rules = (Names){"The grid is a rectangle of at least one cell.", "Each cell is 0 or 1.", NULL},
    .examples =
        (const Example[]){
            {"{\"grid\":[[1,1,0],[0,1,1],[1,1,1]]}", 3,
             "Flip [0, 1], [1, 2] and [2, 1]. Each row holds two adjacent 1s, so two flips cannot "
             "do."},
            {"{\"grid\":[[1,0],[0,1]]}", 0, "The two 1s touch only at a corner."},
            {"{\"grid\":[[1,1,1,0,0,1,1,1]]}", 2,
             "Flip the middle of each run. They differ in colour, so flipping all 1s of either "
             "colour would take three."},
            {0},
        },
    .approaches =
        (const Approach[]){
            {"Try every set", "Test each set of 1s, smallest first.", "O(2^n · n) for n cells"},
            {"Row by row", "Keep the best result for each pattern of 1s left along the front.",
             "O(n · 2^w) for a grid w wide"},
            {"Kuhn's method",
             "Search for an augmenting path from each even cell. It is short, but slow on nearly "
             "full grids, and recursion overflows on long paths.",
             "O(n²)"},
            {"Hopcroft-Karp", "Augment along many shortest paths in each phase.", "O(n √n)"},
            {"Push-relabel",
             "Let unpaired cells take a neighbour and displace its mate, guided by distances. "
             "gridsolve does this.",
             "O(n²), and close to linear in practice"},
            {0},
        },
    .edge_cases =
        (Names){"With no two 1s adjacent, or no 1 at all, the answer is 0.",
                "In a single row or column, a run of k 1s takes k / 2 flips, rounded down.",
                "The end of one row does not touch the start of the next.",
                "In a grid of even width, the parity of a cell's index is not its colour.",
                "One augmenting path can pass through half of the grid.", NULL},
};
