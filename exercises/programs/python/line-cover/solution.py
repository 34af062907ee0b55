# Each hole is an edge between its row and its column in a bipartite graph, and
# the boards must touch every edge. By Konig's theorem, the fewest boards equal
# the size of a maximum matching.
class Solution:
    def minimumBoards(self, grid: List[List[int]]) -> int:
        graph = [[c for c, cell in enumerate(row) if cell == 0] for row in grid]
        return max_matching(graph, len(grid[0]))
