// A grid as text for the form.

/** @param {number[][]} grid */
export function writeBits(grid) {
  return grid.map((row) => `${row.join("")}\n`).join("");
}

/**
 * With brackets, a first row such as 2 2 cannot be taken for the grid's size.
 * @param {number[][]} grid
 */
export function writeNumbers(grid) {
  return `[${grid.map((row) => `[${row.join(", ")}]`).join(",\n ")}]\n`;
}
