class Solution:
    def minOperations(self, grid: List[List[int]], x: int) -> int:
        # Return the fewest steps of x that make all cells equal, or -1.
        return 0
