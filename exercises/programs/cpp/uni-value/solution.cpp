// A step keeps a cell's remainder modulo x, so all remainders must be equal. The
// best target is a median: moving away from it takes the target further from at
// least half of the cells.
class Solution {
public:
    int minOperations(vector<vector<int>>& grid, int x) {
        vector<int> cells;
        for (const auto& row : grid) {
            cells.insert(cells.end(), row.begin(), row.end());
        }
        sort(cells.begin(), cells.end());
        const int median = cells[cells.size() / 2];
        int steps = 0;
        for (int cell : cells) {
            if ((cell - median) % x != 0) {
                return -1;
            }
            steps += abs(cell - median) / x;
        }
        return steps;
    }
};
