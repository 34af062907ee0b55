class Solution:
    def minimumBoards(self, grid: List[List[int]]) -> int:
        # Return the fewest whole rows and columns that cover every 0.
        return 0
