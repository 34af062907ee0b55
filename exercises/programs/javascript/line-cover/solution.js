// Each hole is an edge between its row and its column in a bipartite graph, and
// the boards must touch every edge. By Konig's theorem, the fewest boards equal
// the size of a maximum matching.
/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumBoards = function (grid) {
    const columns = [...grid[0].keys()];
    const graph = grid.map((row) => columns.filter((c) => row[c] === 0));
    return maxMatching(graph, columns.length);
};
