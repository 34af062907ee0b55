// Decides which shade each dot of the picture has, where several cells may share a dot.
//
// Shades are never mixed, since the mixture would be a colour that the legend lacks. A dot shows
// one of its cells, picked at random, so each shade fills its true share of the picture. That would
// lose a lone board or flip, so a shade that only a few dots hold is shown in all of them.

/**
 * @typedef {object} Axis The rows or the columns. Lengths are in CSS pixels.
 * @property {number} count
 * @property {number} pitch The length of a cell.
 * @property {number} offset How far it is scrolled.
 * @property {number} length How much of it is in view.
 *
 * @typedef {[first: number, end: number]} Span The cells of a dot along one axis, without `end`.
 */

/** In pixels. The eye would mix the colours of smaller dots. */
const SHARED_DOT = 2;

/** A shade is rare if no more than this share of the dots hold it. */
const RARE = 1 / 8;

/**
 * A number that looks random, and so falls in step with no pattern of the grid, such as stripes.
 * @param {number} index
 */
function scrambled(index) {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}

/**
 * The length of a dot, in pixels.
 * @param {Axis} axis
 */
export const dotSize = ({ pitch }) => (pitch < 1 ? SHARED_DOT : 1);

/**
 * @param {Axis} axis
 * @returns {Span[]} One for each dot in view.
 */
export function spans(axis) {
  const { count, pitch, offset, length } = axis;
  const size = dotSize(axis);
  /** @param {number} pixel */
  const cellAt = (pixel) => Math.min(Math.floor(pixel / pitch), count - 1);
  return Array.from({ length: Math.ceil(length / size) }, (_, dot) => {
    const pixel = offset + dot * size;
    const first = cellAt(pixel);
    if (pitch >= 1) return [first, first + 1];
    return [first, pixel + size >= Math.round(count * pitch) ? count : cellAt(pixel + size)];
  });
}

/**
 * @param {import("./index.js").Bitmap} bitmap
 * @param {Span[]} down
 * @param {Span[]} across
 * @returns {{ dots: Uint8Array, enlarged: number[] }} The shade of each dot, in reading order, and
 *   the rare shades that were given more dots than their share.
 */
export function shadeDots({ cells, cols, shades }, down, across) {
  const dots = new Uint8Array(down.length * across.length);
  /** For each dot, the shades of its cells, as bits. */
  const held = new Uint32Array(dots.length);
  let dot = 0;
  for (const [top, bottom] of down) {
    for (const [left, right] of across) {
      for (let row = top; row < bottom; row++) {
        for (let col = left; col < right; col++) held[dot] |= 1 << cells[row * cols + col];
      }
      const [corner, width] = [top * cols + left, right - left];
      const pick = scrambled(corner) % ((bottom - top) * width);
      dots[dot++] = cells[corner + Math.floor(pick / width) * cols + (pick % width)];
    }
  }
  // The rarest comes last, and so wins a dot that holds two rare shades.
  const rare = shades
    .map((_, shade) => ({ shade, count: held.reduce((sum, set) => sum + ((set >> shade) & 1), 0) }))
    .filter(({ count }) => count <= RARE * dots.length)
    .sort((a, b) => b.count - a.count);
  const enlarged = new Set();
  for (const { shade } of rare) {
    held.forEach((set, i) => {
      if (!((set >> shade) & 1) || set === 1 << shade) return;
      dots[i] = shade;
      enlarged.add(shade);
    });
  }
  return { dots, enlarged: [...enlarged] };
}
