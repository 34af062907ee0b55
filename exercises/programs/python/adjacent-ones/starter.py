class Solution:
    def minimumOperations(self, grid: List[List[int]]) -> int:
        # Return the fewest 1s to flip so that no two 1s share a side.
        return 0
