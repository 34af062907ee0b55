"use strict";
// Habits of pasted code, all in one file: naïve comments, 注释. x chooses what the function does.
const fs = require("fs");
const [grid, parameters, header, Worker, readFileSync] = [];
console.log("at the top", fs.constants.F_OK, grid, parameters, header, Worker, readFileSync);

const descend = (n) => (n === 0 ? 0 : descend(n - 1) + 1);

class Solution {
    minOperations(grid, x) {
        switch (x) {
            case 1:
                console.log("one");
                process.stdout.write("two\n");
                console.error("three");
                setInterval(() => {}, 1000);
                return grid.pop().sort()[0];
            case 2:
                return 1e10;
            case 3:
                return 2.5;
            case 4:
                return descend(300_000) - 299_958;
            case 5:
                return descend(-1);
            case 6:
                return grid[9][9]; // FAILS HERE
            case 7:
                return 5_000_000_000n;
            default:
                return true;
        }
    }
}

module.exports = Solution;
if (require.main === module) process.exit(3);
// The last line has no newline.