class Solution {
public:
    int minOperations(vector<vector<int>>& grid, int x) {
        // Return the fewest steps of x that make all cells equal, or -1.
        return 0;
    }
};
