class Solution {
public:
    int minimumBoards(vector<vector<int>>& grid) {
        // Return the fewest whole rows and columns that cover every 0.
        return 0;
    }
};
