# Habits of pasted code, all in one file: naïve comments, 注释. x chooses what the function does.
import sys
from typing import List
from collections import *

setrecursionlimit(2000)
print("at the top")
threading = traceback = os = answer = rows = max = map = None
INFINITY = math.inf


class Pair(NamedTuple):
    first: int
    second: Later


class Later:
    @cache
    def depth(self, n):
        return n and self.depth(n - 1) + 1


def descend(n):
    return n == 0 or descend(n - 1)


class Solution:
    def minOperations(self, grid: List[List[int]], x: int) -> int:
        sys.setrecursionlimit(10**9 if x == 5 else 1000)
        if x == 1:
            print("one")
            sys.stdout.write("two\n")
            sys.stdout.buffer.write(b"three\n")
            heap = [cell for row in grid for cell in row]
            heapify(heap)
            grid.clear()
            assert pow(2, 3, 5) == bisect.bisect_left([1, 2, 3], 4) == bisect_right([1, 2, 3], 3)
            assert random.choice(deque(Counter([7]))) == reduce(operator.add, chain([3], [4]))
            return heappop(heap)
        if x == 2:
            return 1e10
        if x == 3:
            return 2.5
        if x == 4:
            return descend(300_000) + 41
        if x == 5:
            return descend(-1)
        if x == 6:
            return grid[9][9]  # FAILS HERE
        if x == 7:
            return 5_000_000_000
        return True


if __name__ == "__main__":
    sys.exit(3)
# The last line has no newline.