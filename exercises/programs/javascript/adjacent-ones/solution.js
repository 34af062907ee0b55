// Colour the grid like a chessboard. Adjacent 1s have different colours, so they
// are the edges of a bipartite graph, and the flips must touch every edge. By
// Konig's theorem, the fewest flips equal the size of a maximum matching.
/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumOperations = function (grid) {
    const rows = grid.length;
    const cols = grid[0].length;
    const graph = [];
    for (let r = 0; r < rows; r++) {
        for (let c = r % 2; c < cols; c += 2) {
            if (grid[r][c] === 1) {
                const neighbours = [[r - 1, c], [r, c - 1], [r, c + 1], [r + 1, c]]
                    .filter(([y, x]) => y >= 0 && y < rows && grid[y][x] === 1)
                    .map(([y, x]) => y * cols + x);
                graph.push(neighbours);
            }
        }
    }
    return maxMatching(graph, rows * cols);
};
