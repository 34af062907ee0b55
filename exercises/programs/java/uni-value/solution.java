// A step keeps a cell's remainder modulo x, so all remainders must be equal. The
// best target is a median: moving away from it takes the target further from at
// least half of the cells.
class Solution {
    public int minOperations(int[][] grid, int x) {
        int[] cells = Arrays.stream(grid).flatMapToInt(Arrays::stream).sorted().toArray();
        int median = cells[cells.length / 2];
        int steps = 0;
        for (int cell : cells) {
            if ((cell - median) % x != 0) {
                return -1;
            }
            steps += Math.abs(cell - median) / x;
        }
        return steps;
    }
}
