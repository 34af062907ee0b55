# A step keeps a cell's remainder modulo x, so all remainders must be equal. The
# best target is a median: moving away from it takes the target further from at
# least half of the cells.
class Solution:
    def minOperations(self, grid: List[List[int]], x: int) -> int:
        cells = sorted(cell for row in grid for cell in row)
        median = cells[len(cells) // 2]
        if any((cell - median) % x != 0 for cell in cells):
            return -1
        return sum(abs(cell - median) // x for cell in cells)
