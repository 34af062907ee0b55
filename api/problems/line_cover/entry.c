#include "api/problems/line_cover/line_cover.h"

const Entry LINE_COVER_ENTRY = {
    .title = "Cover the holes",
    .summary = "Cover every hole with the fewest full rows and columns.",
    .statement = "A floor is a grid in which 0 is a hole and 1 is intact. A board covers one whole "
                 "row or one whole column. Boards may cross, and may lie on intact cells. Find the "
                 "fewest boards that cover every hole.",
    .input_format = "The first line has ROWS and COLS. Each of the next ROWS lines has COLS cells "
                    "with a space between them: 0 for a hole, and 1 for none.",
    .idea = "See the floor as a graph: each row and each column is a point, or vertex, and each "
            "hole is a link, or edge, from its row to its column. A graph with two such groups is "
            "called bipartite. Pick as many holes as you can with no two in one row or one column. "
            "Each pairs its row with its column; such pairs are called a matching, and their "
            "number is the answer.",
    .why = "No board covers two of those holes, so no fewer boards will do. König's theorem says "
           "that so many are enough: start from the unpaired rows, go to every column in which "
           "they have a hole, on to that column's partner, and so on. In each pair, lay a board on "
           "the column if you reached it, and else on the row. That covers every hole.",
    .rules = (Names){"The grid is a rectangle of at least one cell, each 0 or 1.",
                     "With hole set to 1, the 1s are the holes.",
                     "In place of a grid, rows and cols from 1 to 2147483647 may come with a list "
                     "of holes, and then only the holes count as cells.",
                     NULL},
    .examples =
        (const Example[]){
            {"{\"grid\":[[0,1,0],[1,0,1],[1,0,1]]}", 2,
             "Cover row 0 and column 1. The holes [0, 0] and [1, 1] share no row or column, so one "
             "board cannot do."},
            {"{\"grid\":[[0,1,1],[1,0,1],[1,1,0]]}", 3, "No two holes share a row or a column."},
            {"{\"rows\":1000000,\"cols\":1000000,\"holes\":[[5,7],[900000,7]]}", 1,
             "Column 7 holds both holes."},
            {0},
        },
    .approaches =
        (const Approach[]){
            {"Try every set of rows", "For each, add the columns of the holes that stay open.",
             "O(2^R · H) for R rows and H holes"},
            {"Kuhn's method", "Search for an augmenting path from each row.", "O(R · H)"},
            {"Hopcroft-Karp",
             "Augment along many shortest paths in each phase. gridsolve does this for a grid, on "
             "64 cells at a time.",
             "O(H √V) for V rows and columns"},
            {"Push-relabel",
             "Let unpaired rows take a column and displace its row, guided by distances. gridsolve "
             "does this for a list of holes.",
             "O(V · H), and close to linear in practice"},
            {0},
        },
    .edge_cases = (Names){"With no holes, the answer is 0.",
                          "If every cell is a hole, the answer is the shorter side.",
                          "Row 2 and column 2 are different vertices.",
                          "A board runs across intact cells; it does not stop at them.",
                          "A hole that is listed twice is one hole.", NULL},
};
