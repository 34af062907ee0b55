/**
 * @param {number[][]} grid
 * @param {number} x
 * @return {number}
 */
var minOperations = function (grid, x) {
    // Return the fewest steps of x that make all cells equal, or -1.
    return 0;
};
