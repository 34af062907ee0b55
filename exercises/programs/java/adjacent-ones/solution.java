// Colour the grid like a chessboard. Adjacent 1s have different colours, so they
// are the edges of a bipartite graph, and the flips must touch every edge. By
// Konig's theorem, the fewest flips equal the size of a maximum matching.
class Solution {
    private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    public int minimumOperations(int[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        List<List<Integer>> graph = new ArrayList<>();
        for (int r = 0; r < rows; r++) {
            for (int c = r % 2; c < cols; c += 2) {
                if (grid[r][c] == 0) {
                    continue;
                }
                List<Integer> neighbours = new ArrayList<>();
                for (int[] side : SIDES) {
                    int y = r + side[0];
                    int x = c + side[1];
                    if (y >= 0 && y < rows && x >= 0 && x < cols && grid[y][x] == 1) {
                        neighbours.add(y * cols + x);
                    }
                }
                graph.add(neighbours);
            }
        }
        return new Matching(graph, rows * cols).maximum();
    }
}
