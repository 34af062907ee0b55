// Shows a grid that is too large for tiles on a canvas.
import { button, html } from "../dom.js";
import { legend } from "./legend.js";

/**
 * @typedef {object} Bitmap
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells In reading order, each an index into `shades`.
 * @property {{ style: string, meaning: string }[]} shades They differ in lightness too.
 */

export const MAX_BITMAP_CELLS = 4_000_000;
export const MAX_BITMAP_SIDE = 8192;

/** Zooming stops once a cell is this many pixels wide. */
const LARGEST_CELL = 16;

/**
 * One pixel for each cell, in the colours of the legend's swatches, so that the style sheet stays
 * the only place that knows them.
 * @param {HTMLCanvasElement} canvas
 * @param {Bitmap} bitmap
 * @param {Element} key
 */
function paint(canvas, { rows, cols, cells }, key) {
  const palette = [...key.querySelectorAll(".tile")].map((swatch) => {
    const [red, green, blue] = getComputedStyle(swatch).backgroundColor.match(/[\d.]+/g) ?? [];
    return new Uint32Array(Uint8Array.from([red, green, blue, 255], Number).buffer)[0];
  });
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = palette[cells[i]];
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * @param {HTMLElement} viewport
 * @param {HTMLCanvasElement} canvas
 */
function zoomControls(viewport, canvas) {
  let zoom = 1;
  /** @param {number} factor */
  const zoomBy = (factor) => {
    if (factor > 1 ? canvas.clientWidth >= LARGEST_CELL * canvas.width : zoom === 1) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport;
    zoom *= factor;
    canvas.style.setProperty("--zoom", String(zoom));
    viewport.scrollTo(
      (scrollLeft + clientWidth / 2) * factor - viewport.clientWidth / 2,
      (scrollTop + clientHeight / 2) * factor - viewport.clientHeight / 2,
    );
  };
  return html(
    "div",
    { class: "row centred" },
    button("Zoom out", () => zoomBy(1 / 2), { class: "button small" }),
    button("Zoom in", () => zoomBy(2), { class: "button small" }),
  );
}

let repaint = () => {};
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => repaint());

/**
 * @param {HTMLElement} host
 * @param {Bitmap} bitmap
 */
export function showBitmap(host, bitmap) {
  const { rows, cols, shades } = bitmap;
  const canvas = html("canvas", {
    width: cols,
    height: rows,
    role: "img",
    "aria-label": `The solution, drawn over ${rows} rows and ${cols} columns`,
  });
  canvas.style.setProperty("--aspect", String(cols / rows));
  // Shrinking must blend cells, or whole lines would vanish.
  new ResizeObserver(() =>
    canvas.classList.toggle("enlarged", canvas.clientWidth * devicePixelRatio >= cols),
  ).observe(canvas);
  const viewport = html(
    "div",
    { class: "bitmap", tabindex: 0, role: "group", "aria-label": "Picture" },
    canvas,
  );
  const key = legend(shades.map(({ style, meaning }) => ({ meaning, styles: [style] })));
  host.replaceChildren(viewport, key, zoomControls(viewport, canvas));
  repaint = () => paint(canvas, bitmap, key);
  repaint();
}
