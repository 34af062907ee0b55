int maxMatching(const vector<vector<int>>& graph, int rightCount);

// Colour the grid like a chessboard. Adjacent 1s have different colours, so they
// are the edges of a bipartite graph, and the flips must touch every edge. By
// Konig's theorem, the fewest flips equal the size of a maximum matching.
class Solution {
public:
    int minimumOperations(vector<vector<int>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> graph;
        for (int r = 0; r < rows; r++) {
            for (int c = r % 2; c < cols; c += 2) {
                if (grid[r][c] == 0) {
                    continue;
                }
                graph.emplace_back();
                for (auto [y, x] : {pair{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}}) {
                    if (y >= 0 && y < rows && x >= 0 && x < cols && grid[y][x] == 1) {
                        graph.back().push_back(y * cols + x);
                    }
                }
            }
        }
        return maxMatching(graph, rows * cols);
    }
};
