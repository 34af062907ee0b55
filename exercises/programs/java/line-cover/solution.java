// Each hole is an edge between its row and its column in a bipartite graph, and
// the boards must touch every edge. By Konig's theorem, the fewest boards equal
// the size of a maximum matching.
class Solution {
    public int minimumBoards(int[][] grid) {
        List<List<Integer>> graph = new ArrayList<>();
        for (int[] row : grid) {
            List<Integer> holes = new ArrayList<>();
            for (int c = 0; c < row.length; c++) {
                if (row[c] == 0) {
                    holes.add(c);
                }
            }
            graph.add(holes);
        }
        return new Matching(graph, grid[0].length).maximum();
    }
}
