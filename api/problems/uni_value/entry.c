#include "api/problems/uni_value/uni_value.h"

const Entry UNI_VALUE_ENTRY = {
    .title = "Make a grid uni-value",
    .summary = "Make all cells equal in the fewest steps of x.",
    .statement = "Each cell of a grid holds an integer. A step adds x to one cell, or subtracts x "
                 "from it. Find the fewest steps after which all cells are equal, or answer -1 if "
                 "they never can be.",
    .input_format = "The first line has ROWS, COLS and X. Each of the next ROWS lines has COLS "
                    "integers with a space between them.",
    .idea =
        "A step never changes a cell's remainder after division by x, so all cells must have the "
        "same one. If they do, choose a target, the value that every cell is to reach. The median "
        "is a best target: the middle one of the sorted values, or either of the middle two.",
    .why = "Moving the target up one step costs a step for each cell at or below it, and saves one "
           "for each cell above it; moving it down does the reverse. At a median, neither side "
           "holds more than half of the cells, so neither move saves anything, and going further "
           "only gets worse.",
    .rules = (Names){"The grid is a rectangle of at least one cell.",
                     "Cells may be zero or negative, and x is at least 1.",
                     "Cells, x and the answer lie within ±(2^53 - 1).", NULL},
    .examples =
        (const Example[]){
            {"{\"grid\":[[2,4],[6,8]],\"x\":2}", 4,
             "Bring all to 4, in 1 + 0 + 1 + 2 steps. A target of 6 is as good."},
            {"{\"grid\":[[1,2],[3,4]],\"x\":2}", -1, "1 stays odd and 2 stays even."},
            {"{\"grid\":[[-2,1,1,1,19]],\"x\":3}", 7,
             "The median, 1, takes 1 + 6 steps. The mean, 4, would take 10."},
            {0},
        },
    .approaches =
        (const Approach[]){
            {"Try every target", "Count the steps to each cell's value, and keep the least.",
             "O(n²) for n cells"},
            {"Sort", "Sort the values and take the middle one.", "O(n log n)"},
            {"Select",
             "Find the median without sorting. gridsolve counts the cells in parts of their range, "
             "which unlike quickselect has no slow input.",
             "O(n)"},
            {0},
        },
    .edge_cases =
        (Names){"A single cell, or equal cells, take 0 steps.",
                "In C, Java and JavaScript, -1 % 2 is -1: test differences of cells instead.",
                "With an even count, the middle two and each step between are best targets.",
                "The average of the middle two may be a value that no cell can reach.",
                "The total can overflow 32 bits long before a cell does.", NULL},
};
