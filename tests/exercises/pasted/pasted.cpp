// Habits of pasted code, all in one file: naïve comments, 注释. x chooses what the function does.
#include <bits/stdc++.h>
#include <vector>
using namespace std;

#define endl '\n'
#define all(v) (v).begin(), (v).end()
#define size(v) ((int)(v).size())
#define rows 9

int grid, parameters, result, context, print_answer, STACK_BYTES;

static const bool fast = [] {
    puts("at the top");
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return true;
}();

class Solution {
    int table[4000][1000]; // More than a usual stack holds.

    // Its array keeps the compiler from making a loop of it.
    int descend(int n) {
        volatile int frame[32] = {1};
        return n == 0 ? 0 : descend(n - 1) + frame[0];
    }

  public:
    double minOperations(vector<vector<int>> &grid, int x) {
        switch (x) {
        case 1:
            cout << "one" << endl;
            printf("two\n");
            cout << "three" << endl;
            sort(all(grid[1]));
            return table[3999][x] = grid[1][0];
        case 2:
            return 1e10;
        case 3:
            return 2.5;
        case 4:
            return descend(300'000) - 299'958;
        case 5:
            return descend(-1);
        case 6:
            return grid.at(9).at(9);
        default:
            return 5'000'000'000;
        }
    }
};

#define int long long
signed main() {
    return 3;
}
// The last line has no newline.