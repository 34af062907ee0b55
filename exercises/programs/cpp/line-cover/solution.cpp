int maxMatching(const vector<vector<int>>& graph, int rightCount);

// Each hole is an edge between its row and its column in a bipartite graph, and
// the boards must touch every edge. By Konig's theorem, the fewest boards equal
// the size of a maximum matching.
class Solution {
public:
    int minimumBoards(vector<vector<int>>& grid) {
        const int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> graph(rows);
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 0) {
                    graph[r].push_back(c);
                }
            }
        }
        return maxMatching(graph, cols);
    }
};
