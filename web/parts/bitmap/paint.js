// Draws the part of a large grid that is in view, with row and column numbers.

/**
 * @typedef {import("./index.js").Bitmap} Bitmap
 *
 * @typedef {object} Axis The rows or the columns. Lengths are in CSS pixels.
 * @property {number} count
 * @property {number} pitch The length of a cell.
 * @property {number} offset How far it is scrolled.
 * @property {number} length How much of it is in view.
 *
 * @typedef {{ shades: number[][], ink: string, ring: string }} Colours A shade is [r, g, b].
 */

/** The room for the numbers. */
export const MARGIN = { left: 40, top: 20 };

const RING_RADIUS = 9;

/**
 * For each set of shades, as bits, the colour of a pixel that holds them. It does not depend on how
 * many cells have each, so a lone board or flip shows however many cells share its pixel.
 * @param {number[][]} shades The first is the ground, which counts for little.
 */
function mixtures(shades) {
  return Uint32Array.from({ length: 1 << shades.length }, (_, set) => {
    const parts = shades.flatMap((shade, i) =>
      set & (1 << i) ? Array(i ? 6 : 1).fill(shade) : [],
    );
    /** @param {number} channel */
    const mean = (channel) => parts.reduce((sum, shade) => sum + shade[channel], 0) / parts.length;
    return new Uint32Array(Uint8Array.of(mean(0), mean(1), mean(2), 255).buffer)[0];
  });
}

/**
 * For each pixel along an axis, its first cell and the one after its last.
 * @param {Axis} axis
 */
export function spans({ count, pitch, offset, length }) {
  /** @param {number} pixel */
  const cellAt = (pixel) => Math.min(Math.floor((offset + pixel) / pitch), count - 1);
  return Array.from({ length }, (_, pixel) => {
    const isLast = offset + pixel + 1 >= Math.round(count * pitch);
    return [cellAt(pixel), isLast ? count : Math.max(cellAt(pixel + 1), cellAt(pixel) + 1)];
  });
}

/**
 * @param {Bitmap} bitmap
 * @param {Axis} down
 * @param {Axis} across
 * @param {number[][]} shades
 */
function image({ cells, cols }, down, across, shades) {
  const palette = mixtures(shades);
  const data = new ImageData(across.length, down.length);
  const pixels = new Uint32Array(data.data.buffer);
  const columns = spans(across);
  let pixel = 0;
  for (const [top, bottom] of spans(down)) {
    for (const [left, right] of columns) {
      let set = 0;
      for (let row = top; row < bottom; row++) {
        for (let col = left; col < right; col++) set |= 1 << cells[row * cols + col];
      }
      pixels[pixel++] = palette[set];
    }
  }
  const canvas = new OffscreenCanvas(across.length, down.length);
  canvas.getContext("2d")?.putImageData(data, 0, 0);
  return canvas;
}

/**
 * @param {Axis} axis
 * @param {number} index
 */
const centre = ({ pitch, offset }, index) => (index + 0.5) * pitch - offset;

/**
 * Round numbers in view, at least `gap` pixels apart.
 * @param {Axis} axis
 * @param {number} gap
 */
function ticks(axis, gap) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(gap / axis.pitch)));
  const step = power * ([1, 2, 5].find((factor) => factor * power * axis.pitch >= gap) ?? 10);
  return Array.from({ length: Math.ceil(axis.count / step) }, (_, i) => i * step)
    .map((index) => ({ text: String(index), at: centre(axis, index) }))
    .filter(({ at }) => at >= 0 && at <= axis.length - 1);
}

/**
 * @param {CanvasRenderingContext2D} pen Its origin is the corner of the cells.
 * @param {Axis} down
 * @param {Axis} across
 */
function drawNumbers(pen, down, across) {
  pen.font = "11px system-ui, sans-serif";
  pen.textBaseline = "middle";
  pen.textAlign = "right";
  for (const { text, at } of ticks(down, 24)) {
    pen.fillText(text, -7, Math.min(at, Math.max(down.length - 6, 0)));
    pen.fillRect(-4, Math.floor(at), 4, 1);
  }
  pen.textAlign = "center";
  for (const { text, at } of ticks(across, across.count > 100 ? 32 : 24)) {
    pen.fillText(text, Math.min(at, Math.max(across.length - 3.5 * text.length, 0)), -12);
    pen.fillRect(Math.floor(at), -4, 1, 4);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Bitmap} bitmap
 * @param {{ down: Axis, across: Axis }} view
 * @param {Colours} colours
 */
export function paint(canvas, bitmap, { down, across }, colours) {
  const [width, height] = [MARGIN.left + across.length, MARGIN.top + down.length];
  canvas.style.width = `${width}px`;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(MARGIN.left, MARGIN.top);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image(bitmap, down, across, colours.shades), 0, 0);
  pen.fillStyle = colours.ink;
  drawNumbers(pen, down, across);
  pen.strokeStyle = colours.ring;
  pen.lineWidth = 3;
  for (const [row, col] of bitmap.witness ?? []) {
    pen.beginPath();
    const radius = Math.max(RING_RADIUS, 0.8 * Math.min(down.pitch, across.pitch));
    pen.arc(centre(across, col), centre(down, row), radius, 0, 2 * Math.PI);
    pen.stroke();
  }
}
