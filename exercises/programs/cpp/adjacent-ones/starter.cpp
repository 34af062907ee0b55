class Solution {
public:
    int minimumOperations(vector<vector<int>>& grid) {
        // Return the fewest 1s to flip so that no two 1s share a side.
        return 0;
    }
};
