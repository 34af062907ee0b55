// What a test does in the Code view.

/** A solution of adjacent-ones with this body, which starts on line 2. */
export const withBody = (body) => `var minimumOperations = function (grid) {\n${body}\n};\n`;

/** Kuhn's method at its most wasteful of stack: from every 1, with three calls for each step. */
export const RECURSIVE_KUHN = `class Solution {
  minimumOperations(grid) {
    const mates = new Map();
    const around = ([r, c]) => [[r - 1, c], [r, c - 1], [r, c + 1], [r + 1, c]];
    const isOne = ([r, c]) => grid[r]?.[c] === 1;
    const augment = (cell, seen) => around(cell).filter(isOne).map(String).some((other) => {
      if (seen.has(other)) return false;
      seen.add(other);
      return (!mates.has(other) || augment(mates.get(other), seen)) && mates.set(other, cell);
    });
    const ones = grid.flatMap((row, r) => row.map((_, c) => [r, c])).filter(isOne);
    return ones.filter((cell) => augment(cell, new Set())).length / 2;
  }
}`;

export async function startRun({ page }, code) {
  await page.getByLabel("Your code").fill(code);
  await page.getByRole("button", { name: "Run" }).click();
}

/** Resolves to the words of the verdict. */
export async function run(visitor, code) {
  await startRun(visitor, code);
  await visitor.settle();
  return visitor.text("code-verdict");
}

export async function solutionsOf(visitor, problem) {
  const wish = { language: "javascript", include: ["solutions"] };
  return (await visitor.ask(problem, "code", wish)).solutions;
}

/** Runs a recursive Kuhn until it has passed `textbook` or has failed. */
export async function tryRecursiveKuhn(visitor) {
  await startRun(visitor, RECURSIVE_KUHN);
  await visitor.page.locator("#ladder li:nth-child(2).passed, #code-verdict *").first().waitFor();
  await visitor.press("Stop");
  return visitor.text("best-level");
}

/** Code that fails in each way, and the verdict that it should get. */
export const CRASHES = [
  [withBody("\nlet a = ;"), /^Syntax error on line 3SyntaxError: /],
  [withBody("if (grid) {"), /^Syntax error on line 4/],
  [withBody("\n\nreturn grid[9][9];"), /^Exception on line 4TypeError: /],
  [withBody("return JSON.parse('{');"), /^Exception on line 2SyntaxError: /],
  ["\nmissing();", /^Exception on line 2ReferenceError: /],
  [withBody("throw 'up';"), /^ExceptionupExpected/],
  [withBody("\nreturn minimumOperations(grid) + 1;"), /^Stack overflow on line 3.*never ends/],
  ["function other() {}", /^No function to call.*minimumOperations/],
  [withBody(""), /^Wrong answer.*returned nothing/],
];

/** Code that prints each way out of the sandbox that is open to it. */
export function escapeAttempts(url) {
  const ways = {
    request: `{ const x = new XMLHttpRequest(); x.open("GET", "${url}", false); x.send(); }`,
    script: `importScripts("${url}")`,
    database: `indexedDB.open("gridsolve")`,
    storage: "localStorage.length",
    page: "parent.document",
    origin: `{ if (origin === "null") throw 0; }`,
    nothing: "0",
  };
  const attempts = Object.entries(ways).map(
    ([name, way]) => `try { ${way}; console.log("${name}"); } catch {}`,
  );
  return withBody(attempts.join("\n"));
}
