// Shows a grid that is too large for tiles. An empty box of the zoomed size does the scrolling, and
// a canvas that sticks to the viewport is repainted with whatever lies there.
import { button, html, setAvailable } from "../../dom.js";
import { counted } from "../../words.js";
import { legend } from "../legend.js";
import { fittingLabels, inView, MARGIN, paint, RING_RADIUS } from "./paint.js";
import { jumpButtons, soughtCells } from "./sought.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 *
 * @typedef {object} Shade
 * @property {string} style A class of css/tiles.css.
 * @property {string} meaning
 * @property {boolean} [isSought] If such cells are few, they are ringed and buttons go to them.
 *
 * @typedef {object} Bitmap
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells In reading order, each an index into `shades`.
 * @property {Shade[]} shades They differ in lightness too.
 * @property {(row: number, col: number) => string[]} label The lines of text in a zoomed cell.
 */

/** In pixels: a cell that is seen from close by, the least side of a picture, and its height. */
const CLOSE_CELL = 32;
const THINNEST = 16;
const TALLEST = 420;

const MOST_RINGS = 40;

const SMALL = { class: "button small" };

export class BitmapView {
  #canvas = html("canvas", { role: "img" });
  #extent = html("div", {}, this.#canvas);
  #viewport = html("div", { class: "bitmap", tabindex: 0, role: "group" }, this.#extent);
  #range = html("p", { class: "aside in-view" });
  #zoomOut = button("Zoom out", () => this.#zoomBy(1 / 2), SMALL);
  #zoomIn = button("Zoom in", () => this.#zoomBy(2), SMALL);
  #legend = legend([]);
  #host;
  /** @type {Bitmap} */
  #bitmap = { rows: 1, cols: 1, cells: new Uint8Array(1), shades: [], label: () => [] };
  #zoom = 1;
  /** @type {Cell[]} */
  #sought = [];
  /**
   * The cell that a button last went to, if any.
   * @type {Cell[]}
   */
  #visited = [];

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
    const { rows, cols, cells, shades } = bitmap;
    const counts = shades.map(() => 0);
    for (let i = 0; i < cells.length; i++) counts[cells[i]]++;
    this.#bitmap = bitmap;
    this.#zoom = 1;
    this.#sought = soughtCells(bitmap);
    this.#visited = [];
    this.#canvas.ariaLabel = `The solution, drawn over ${rows} rows and ${cols} columns`;
    this.#legend = legend(
      shades.map(({ style, meaning }, i) => ({
        meaning: `${meaning} (${counted(counts[i], "cell")})`,
        styles: [style],
      })),
    );
    const jumps = jumpButtons(this.#sought, (cell) => this.#jumpTo(cell));
    const controls = html("div", { class: "row centred" }, this.#zoomOut, this.#zoomIn, ...jumps);
    // The words change with the zoom, so they come last and cannot move the buttons.
    this.#host.replaceChildren(this.#viewport, this.#legend, controls, this.#range);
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
    const shades = [...this.#legend.querySelectorAll(".tile")]
      .map((swatch) => getComputedStyle(swatch))
      .map(({ backgroundColor, color }) => ({ fill: backgroundColor, text: color }));
    return { shades, ink: getComputedStyle(this.#canvas).color };
  }

  /** Zooming stops once the cells are large, and their labels fit. */
  get #isClosest() {
    return this.#fit * this.#zoom >= CLOSE_CELL && !!fittingLabels(this.#bitmap, this.#layOut());
  }

  #paint() {
    if (!this.#viewport.checkVisibility()) return;
    const view = this.#layOut();
    const pitch = Math.min(view.down.pitch, view.across.pitch);
    const ringsAll = pitch < RING_RADIUS && this.#sought.length <= MOST_RINGS;
    const ringed = ringsAll ? this.#sought : this.#visited;
    const enlarged = paint(this.#canvas, this.#bitmap, view, this.#colours(), ringed);
    const [rows, cols] = [view.down, view.across]
      .map(inView)
      .map((indices) => `${indices[0]} to ${indices.at(-1)}`);
    const rare = enlarged.map((shade) => `“${this.#bitmap.shades[shade].meaning}”`).join(" and ");
    this.#range.textContent = [
      `Rows ${rows}, columns ${cols}.`,
      pitch < 1 ? " Each dot shows one of several cells." : "",
      rare && ` Rare cells are drawn larger: ${rare}.`,
    ].join("");
    setAvailable(this.#zoomOut, this.#zoom > 1);
    setAvailable(this.#zoomIn, !this.#isClosest);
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
    this.#visited = [[row, col]];
    let zoom = 2 ** Math.max(0, Math.ceil(Math.log2(CLOSE_CELL / this.#fit)));
    do {
      this.#lookAt(zoom, [row + 0.5, col + 0.5]);
      zoom *= 2;
    } while (!this.#isClosest);
  }
}
