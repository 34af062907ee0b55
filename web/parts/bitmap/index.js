// Shows a grid that is too large for tiles. An empty box of the zoomed size does the scrolling, and
// a canvas that sticks to the viewport is repainted with whatever lies there.
import { button, html, setAvailable } from "../../dom.js";
import { legend } from "../legend.js";
import { MARGIN, paint, spans } from "./paint.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 *
 * @typedef {object} Bitmap
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells In reading order, each an index into `shades`.
 * @property {{ style: string, meaning: string }[]} shades The ground is first. They differ in
 *   lightness too.
 * @property {Cell[]} [witness] Cells to ring, and to offer a jump to.
 */

export const MAX_BITMAP_CELLS = 4_000_000;
export const MAX_BITMAP_SIDE = 8192;

/** In pixels: the cell at which zooming stops, the least side of a picture, and its height. */
const LARGEST_CELL = 32;
const THINNEST = 16;
const TALLEST = 420;

const SMALL = { class: "button small" };

export class BitmapView {
  #canvas = html("canvas", { role: "img" });
  #extent = html("div", {}, this.#canvas);
  #viewport = html("div", { class: "bitmap", tabindex: 0, role: "group" }, this.#extent);
  #range = html("p", { id: "in-view", class: "aside" });
  #zoomOut = button("Zoom out", () => this.#zoomBy(1 / 2), SMALL);
  #zoomIn = button("Zoom in", () => this.#zoomBy(2), SMALL);
  #legend = legend([]);
  #host;
  /** @type {Bitmap} */
  #bitmap = { rows: 1, cols: 1, cells: new Uint8Array(1), shades: [] };
  #zoom = 1;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#viewport.ariaLabel = "Picture";
    this.#viewport.style.maxHeight = `${MARGIN.top + TALLEST}px`;
    const repaint = () => this.#paint();
    this.#viewport.addEventListener("scroll", repaint);
    new ResizeObserver(() => requestAnimationFrame(repaint)).observe(this.#viewport);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
  }

  /** @param {Bitmap} bitmap */
  show(bitmap) {
    const { rows, cols, shades, witness = [] } = bitmap;
    this.#bitmap = bitmap;
    this.#zoom = 1;
    this.#canvas.ariaLabel = `The solution, drawn over ${rows} rows and ${cols} columns`;
    this.#legend = legend(shades.map(({ style, meaning }) => ({ meaning, styles: [style] })));
    const jumps = witness.map(([row, col]) =>
      button(`Go to [${row}, ${col}]`, () => this.#jumpTo([row, col]), SMALL),
    );
    const controls = html("div", { class: "row centred" }, this.#zoomOut, this.#zoomIn, ...jumps);
    this.#host.replaceChildren(this.#viewport, this.#range, this.#legend, controls);
    this.#paint();
  }

  /** The side of a cell when the whole grid is in view. */
  get #fit() {
    const { rows, cols } = this.#bitmap;
    return Math.min((this.#viewport.offsetWidth - MARGIN.left) / cols, TALLEST / rows);
  }

  /** Sizes the box that scrolls, and tells what part of it is in view. */
  #layOut() {
    const { rows, cols } = this.#bitmap;
    const viewport = this.#viewport;
    const [height, width] = [rows, cols].map((count) =>
      Math.max(Math.floor(count * this.#fit * this.#zoom), THINNEST),
    );
    this.#extent.style.width = `${MARGIN.left + width}px`;
    this.#extent.style.height = `${MARGIN.top + height}px`;
    /**
     * @param {number} count
     * @param {number} whole
     * @param {number} offset
     * @param {number} room
     */
    const axis = (count, whole, offset, room) => ({
      count,
      pitch: whole / count,
      offset: Math.max(Math.round(offset), 0),
      length: Math.max(Math.min(whole, room), 1),
    });
    return {
      down: axis(rows, height, viewport.scrollTop, viewport.clientHeight - MARGIN.top),
      across: axis(cols, width, viewport.scrollLeft, viewport.clientWidth - MARGIN.left),
    };
  }

  /** The legend's swatches give the colours, so that only the style sheet knows them. */
  #colours() {
    const shades = [...this.#legend.querySelectorAll(".tile")].map((swatch) =>
      (getComputedStyle(swatch).backgroundColor.match(/[\d.]+/g) ?? []).map(Number),
    );
    const { color, outlineColor } = getComputedStyle(this.#canvas);
    return { shades, ink: color, ring: outlineColor };
  }

  #paint() {
    if (!this.#viewport.checkVisibility()) return;
    const view = this.#layOut();
    paint(this.#canvas, this.#bitmap, view, this.#colours());
    const [rows, cols] = [view.down, view.across]
      .map(spans)
      .map((cells) => `${cells[0][0]} to ${cells[cells.length - 1][1] - 1}`);
    const blend = this.#fit * this.#zoom < 1 ? " Cells that share a pixel blend." : "";
    this.#range.textContent = `Rows ${rows}, columns ${cols}.${blend}`;
    setAvailable(this.#zoomOut, this.#zoom > 1);
    setAvailable(this.#zoomIn, this.#fit * this.#zoom < LARGEST_CELL);
  }

  /**
   * @param {number} zoom
   * @param {number[]} middle The row and the column to centre on. They need not be whole.
   */
  #lookAt(zoom, [row, col]) {
    this.#zoom = zoom;
    const { down, across } = this.#layOut();
    this.#viewport.scrollTo(
      col * across.pitch - across.length / 2,
      row * down.pitch - down.length / 2,
    );
    this.#paint();
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const { down, across } = this.#layOut();
    const middle = [down, across].map(({ offset, length, pitch }) => (offset + length / 2) / pitch);
    this.#lookAt(this.#zoom * factor, middle);
  }

  /** @param {Cell} cell */
  #jumpTo([row, col]) {
    const closest = 2 ** Math.max(0, Math.ceil(Math.log2(LARGEST_CELL / this.#fit)));
    this.#lookAt(closest, [row + 0.5, col + 0.5]);
  }
}
