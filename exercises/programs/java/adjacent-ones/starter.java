class Solution {
    public int minimumOperations(int[][] grid) {
        // Return the fewest 1s to flip so that no two 1s share a side.
        return 0;
    }
}
