// Which part can show a grid of a given size.

const MAX_TILES_A_SIDE = 16;
const MAX_BITMAP_CELLS = 4_000_000;
const MAX_BITMAP_SIDE = 8192;

/**
 * @param {number} rows
 * @param {number} cols
 */
export function fitsTiles(rows, cols) {
  return [rows, cols].every((side) => side >= 1 && side <= MAX_TILES_A_SIDE);
}

/**
 * @param {number} rows
 * @param {number} cols
 */
export function fitsBitmap(rows, cols) {
  return rows * cols <= MAX_BITMAP_CELLS && Math.max(rows, cols) <= MAX_BITMAP_SIDE;
}
