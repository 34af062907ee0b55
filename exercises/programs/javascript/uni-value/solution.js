// A step keeps a cell's remainder modulo x, so all remainders must be equal. The
// best target is a median: moving away from it takes the target further from at
// least half of the cells.
/**
 * @param {number[][]} grid
 * @param {number} x
 * @return {number}
 */
var minOperations = function (grid, x) {
    const cells = grid.flat().sort((a, b) => a - b);
    const median = cells[Math.floor(cells.length / 2)];
    if (cells.some((cell) => (cell - median) % x !== 0)) {
        return -1;
    }
    return cells.reduce((steps, cell) => steps + Math.abs(cell - median) / x, 0);
};
