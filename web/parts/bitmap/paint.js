// Draws the part of a large grid that is in view, with row and column numbers.
import { dotSize, shadeDots, spans } from "./dots.js";

/**
 * @typedef {import("./index.js").Bitmap} Bitmap
 * @typedef {import("./dots.js").Axis} Axis
 * @typedef {{ down: Axis, across: Axis }} View
 *
 * @typedef {object} Colours
 * @property {{ fill: string, text: string }[]} shades
 * @property {string} ink For the row and column numbers.
 */

/** The room for the numbers. */
export const MARGIN = { left: 40, top: 20 };

/** In pixels. */
export const RING_RADIUS = 9;
const FONT_SIZE = 11;
const CHARACTER_WIDTH = 7;
const SMALLEST_LABELLED_CELL = 13;

const FULL_TURN = 2 * Math.PI;

/**
 * @param {string} colour As `getComputedStyle` gives it.
 * @returns {number} The four bytes of an opaque pixel.
 */
function pixelOf(colour) {
  const [red, green, blue] = (colour.match(/[\d.]+/g) ?? []).map(Number);
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}

/**
 * @param {CanvasRenderingContext2D} pen Here and below, its origin is the corner of the cells.
 * @param {Bitmap} bitmap
 * @param {View} view
 * @param {Colours} colours
 * @returns {number[]} The shades that were enlarged.
 */
function drawDots(pen, bitmap, { down, across }, colours) {
  const [rows, cols] = [down, across].map(spans);
  const { dots, enlarged } = shadeDots(bitmap, rows, cols);
  const palette = colours.shades.map(({ fill }) => pixelOf(fill));
  const data = new ImageData(cols.length, rows.length);
  const pixels = new Uint32Array(data.data.buffer);
  dots.forEach((shade, i) => (pixels[i] = palette[shade]));
  const image = new OffscreenCanvas(cols.length, rows.length);
  image.getContext("2d")?.putImageData(data, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, 0, 0, cols.length * dotSize(across), rows.length * dotSize(down));
  return enlarged;
}

/**
 * The rows or the columns that are in view.
 * @param {Axis} axis
 */
export function inView(axis) {
  const dots = spans(axis);
  const [[first], [, end]] = [dots[0], dots[dots.length - 1]];
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/**
 * @param {Bitmap} bitmap
 * @param {View} view
 * @returns {{ row: number, col: number, lines: string[] }[] | undefined} The labels of the cells in
 *   view, unless one of them is too large for its cell.
 */
export function fittingLabels({ label }, { down, across }) {
  if (Math.min(down.pitch, across.pitch) < SMALLEST_LABELLED_CELL) return undefined;
  const cols = inView(across);
  const labels = inView(down).flatMap((row) =>
    cols.map((col) => ({ row, col, lines: label(row, col) })),
  );
  const fit = labels.every(
    ({ lines }) =>
      lines.length * FONT_SIZE + 2 <= down.pitch &&
      lines.every(({ length }) => length * CHARACTER_WIDTH + 2 <= across.pitch),
  );
  return fit ? labels : undefined;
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
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
 */
function drawNumbers(pen, { down, across }) {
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
 * Parts the cells with lines and writes their labels, if they are large enough.
 * @param {CanvasRenderingContext2D} pen
 * @param {Bitmap} bitmap
 * @param {View} view
 * @param {Colours} colours
 */
function drawLabels(pen, bitmap, view, { shades }) {
  const { down, across } = view;
  const labels = fittingLabels(bitmap, view);
  if (!labels) return;
  /** @param {Axis} axis */
  const edges = (axis) => inView(axis).map((index) => Math.ceil(index * axis.pitch - axis.offset));
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, across.length, down.length);
  pen.clip();
  for (const y of edges(down)) pen.clearRect(0, y, across.length, 1);
  for (const x of edges(across)) pen.clearRect(x, 0, 1, down.length);
  pen.textAlign = "center";
  for (const { row, col, lines } of labels) {
    pen.fillStyle = shades[bitmap.cells[row * bitmap.cols + col]].text;
    const top = centre(down, row) + 2 - ((lines.length - 1) * FONT_SIZE) / 2;
    lines.forEach((line, i) => pen.fillText(line, centre(across, col) + 1, top + i * FONT_SIZE));
  }
  pen.restore();
}

/**
 * Each ring has the colour of its cell, with an edge that shows on any ground.
 * @param {CanvasRenderingContext2D} pen
 * @param {Bitmap} bitmap
 * @param {View} view
 * @param {Colours} colours
 * @param {import("../../api.js").Cell[]} ringed
 */
function drawRings(pen, { cells, cols }, { down, across }, { shades, ink }, ringed) {
  const radius = Math.max(RING_RADIUS, 0.8 * Math.min(down.pitch, across.pitch));
  for (const [row, col] of ringed) {
    const [x, y] = [centre(across, col), centre(down, row)];
    if (x < 0 || y < 0 || x > across.length || y > down.length) continue;
    pen.beginPath();
    // At the far edges it moves in a little, so that most of it shows.
    pen.arc(Math.min(x, across.length - 5), Math.min(y, down.length - 5), radius, 0, FULL_TURN);
    pen.strokeStyle = ink;
    pen.lineWidth = 5;
    pen.stroke();
    pen.strokeStyle = shades[cells[row * cols + col]].fill;
    pen.lineWidth = 3;
    pen.stroke();
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Bitmap} bitmap
 * @param {View} view
 * @param {Colours} colours
 * @param {import("../../api.js").Cell[]} ringed
 * @returns {number[]} The rare shades, which are drawn larger than they are.
 */
export function paint(canvas, bitmap, view, colours, ringed) {
  const [width, height] = [MARGIN.left + view.across.length, MARGIN.top + view.down.length];
  canvas.style.width = `${width}px`;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return [];
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.translate(MARGIN.left, MARGIN.top);
  pen.font = `${FONT_SIZE}px system-ui, sans-serif`;
  pen.textBaseline = "middle";
  const enlarged = drawDots(pen, bitmap, view, colours);
  drawLabels(pen, bitmap, view, colours);
  drawRings(pen, bitmap, view, colours, ringed);
  pen.fillStyle = colours.ink;
  drawNumbers(pen, view);
  return enlarged;
}
