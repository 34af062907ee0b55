/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumBoards = function (grid) {
    // Return the fewest whole rows and columns that cover every 0.
    return 0;
};
