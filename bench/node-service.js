// The three solvers as a capable Node developer would serve them: node:http, JSON.parse, typed
// arrays, Hopcroft-Karp and a sort. It gives the answer alone, and checks nothing.
import { createServer } from "node:http";

/**
 * Left vertex v has the right vertices adjacent[start[v] .. start[v + 1]).
 * @typedef {{ leftCount: number, rightCount: number, start: Int32Array, adjacent: Int32Array }} Graph
 * @typedef {{ grid: number[][], x: number }} Instance
 */

/**
 * Hopcroft-Karp. Its first phase is the greedy matching.
 * @param {Graph} graph
 * @returns {number}
 */
function matchingSize({ leftCount, rightCount, start, adjacent }) {
  const owner = new Int32Array(rightCount).fill(-1);
  const paired = new Uint8Array(leftCount);
  const level = new Int32Array(leftCount);
  const queue = new Int32Array(leftCount);
  const path = new Int32Array(leftCount);
  const cursor = new Int32Array(leftCount);

  /** @returns {number} How many vertices at the front of the queue are unpaired. */
  function layer() {
    let tail = 0;
    for (let v = 0; v < leftCount; v++) {
      level[v] = paired[v] ? -1 : 0;
      if (!paired[v]) queue[tail++] = v;
    }
    const roots = tail;
    for (let head = 0; head < tail && roots < leftCount; head++) {
      const v = queue[head];
      for (let i = start[v]; i < start[v + 1]; i++) {
        const next = owner[adjacent[i]];
        if (next >= 0 && level[next] < 0) {
          level[next] = level[v] + 1;
          queue[tail++] = next;
        }
      }
    }
    return roots;
  }

  /**
   * @param {number} root
   * @returns {boolean}
   */
  function augment(root) {
    path[0] = root;
    for (let depth = 0; depth >= 0; ) {
      const v = path[depth];
      if (cursor[v] === start[v + 1]) {
        level[v] = -1;
        depth--;
        continue;
      }
      const next = owner[adjacent[cursor[v]++]];
      if (next < 0) {
        for (; depth >= 0; depth--) owner[adjacent[cursor[path[depth]] - 1]] = path[depth];
        paired[root] = 1;
        return true;
      }
      if (level[next] === level[v] + 1) path[++depth] = next;
    }
    return false;
  }

  for (let size = 0; ; ) {
    const roots = layer();
    const before = size;
    cursor.set(start.subarray(0, leftCount));
    for (let i = 0; i < roots; i++) if (augment(queue[i])) size++;
    if (size === before) return size;
  }
}

/** @param {Instance} instance */
function adjacentOnes({ grid }) {
  const cols = grid[0].length;
  const half = Math.ceil(cols / 2);
  const start = new Int32Array(grid.length * half + 1);
  const adjacent = new Int32Array(4 * grid.length * half);
  let leftCount = 0;
  let count = 0;
  for (let r = 0; r < grid.length; r++) {
    const row = grid[r];
    for (let c = r % 2; c < cols; c += 2) {
      if (!row[c]) continue;
      if (r > 0 && grid[r - 1][c]) adjacent[count++] = (r - 1) * half + (c >> 1);
      if (c > 0 && row[c - 1]) adjacent[count++] = r * half + ((c - 1) >> 1);
      if (c + 1 < cols && row[c + 1]) adjacent[count++] = r * half + ((c + 1) >> 1);
      if (r + 1 < grid.length && grid[r + 1][c]) adjacent[count++] = (r + 1) * half + (c >> 1);
      start[++leftCount] = count;
    }
  }
  return matchingSize({ leftCount, rightCount: grid.length * half, start, adjacent });
}

/** @param {Instance} instance */
function lineCover({ grid }) {
  const cols = grid[0].length;
  const start = new Int32Array(grid.length + 1);
  const adjacent = new Int32Array(grid.length * cols);
  let count = 0;
  for (let r = 0; r < grid.length; r++) {
    const row = grid[r];
    for (let c = 0; c < cols; c++) if (row[c] === 0) adjacent[count++] = c;
    start[r + 1] = count;
  }
  return matchingSize({ leftCount: grid.length, rightCount: cols, start, adjacent });
}

/** @param {Instance} instance */
function uniValue({ grid, x }) {
  const cols = grid[0].length;
  const values = new Int32Array(grid.length * cols);
  grid.forEach((row, r) => values.set(row, r * cols));
  const median = values.sort()[(values.length - 1) >> 1];
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const distance = Math.abs(values[i] - median);
    if (distance % x !== 0) return -1;
    total += distance;
  }
  return total / x;
}

/** @type {Map<string | undefined, (instance: Instance) => number>} */
const solvers = new Map([
  ["/v1/problems/adjacent-ones/solve", adjacentOnes],
  ["/v1/problems/line-cover/solve", lineCover],
  ["/v1/problems/uni-value/solve", uniValue],
]);

const server = createServer((request, response) => {
  /** @type {Buffer[]} */
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const solve = solvers.get(request.url);
    const answer = solve?.(JSON.parse(Buffer.concat(chunks).toString()));
    response.statusCode = solve ? 200 : 404;
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify({ answer }));
  });
});
server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.error(`listening on http://127.0.0.1:${port}`);
});
