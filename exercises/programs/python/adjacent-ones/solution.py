# Colour the grid like a chessboard. Adjacent 1s have different colours, so they
# are the edges of a bipartite graph, and the flips must touch every edge. By
# Konig's theorem, the fewest flips equal the size of a maximum matching.
class Solution:
    def minimumOperations(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        graph = [
            [
                y * cols + x
                for y, x in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c))
                if 0 <= y < rows and 0 <= x < cols and grid[y][x] == 1
            ]
            for r in range(rows)
            for c in range(r % 2, cols, 2)
            if grid[r][c] == 1
        ]
        return max_matching(graph, rows * cols)
