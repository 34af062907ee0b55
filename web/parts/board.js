// Shows a Scene as tiles. They are updated in place, so focus stays and only changes animate.
import { html, setAttributes, svg } from "../dom.js";
import { samePlace } from "../scene.js";
import { aimHandlesByTouch } from "./aim.js";
import { legend } from "./legend.js";
import { drawShape } from "./shapes.js";

/**
 * @typedef {import("../scene.js").Place} Place
 * @typedef {import("../scene.js").Scene} Scene
 *
 * @typedef {object} Handlers
 * @property {(place: Place, shift: boolean) => void} [onPress]
 * @property {(place: Place, origin: Place) => void} [onSweep] A drag from `origin` has come here.
 */

/** @type {Record<string, Place | undefined>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {EventTarget | null} target
 * @returns {Place | undefined}
 */
function placeOf(target) {
  const tile = target instanceof Element ? target.closest("[data-row]") : null;
  return tile instanceof HTMLElement
    ? [Number(tile.dataset.row), Number(tile.dataset.col)]
    : undefined;
}

/** @param {number} count The indices of a side, its head first. */
const indices = (count) => Array.from({ length: count + 1 }, (_, i) => i - 1);

export class Board {
  #host;
  #handlers;
  #table = html("div", { class: "tiles", "aria-label": "Grid" });
  #overlay = svg("svg", { class: "overlay", "aria-hidden": "true" });
  #frame = html("div", { class: "board" }, this.#table, this.#overlay);
  #scroller = html("div", { class: "board-scroller" }, this.#frame);
  #below = html("div", { class: "below-board" });
  /** @type {HTMLElement[][]} */
  #tiles = [];
  /** @type {Map<string, Element>} */
  #shapes = new Map();
  /**
   * What each tile shows. To paint all of 2,500 again would take a second.
   * @type {WeakMap<Element, string>}
   */
  #painted = new WeakMap();
  /** What the tiles were built for. */
  #layout = "";
  /**
   * The one tile that Tab stops at.
   * @type {Place}
   */
  #cursor = [0, 0];
  #headsAreButtons = false;

  /**
   * @param {HTMLElement} host
   * @param {Handlers} [handlers] Without them it is only a picture.
   */
  constructor(host, handlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#table.setAttribute("role", handlers ? "grid" : "table");
    if (handlers) this.#listen(handlers);
    else setAttributes(this.#scroller, { tabindex: 0, role: "group", "aria-label": "Board" });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#headsAreButtons = scene.at([0, -1]).pressed !== undefined;
    const buttons = scene.cells.map((cell) => scene.at(cell).pressed !== undefined);
    const layout = [scene.cols, this.#headsAreButtons, ...buttons].join();
    if (layout !== this.#layout) this.#build(scene);
    this.#layout = layout;

    for (const row of indices(scene.rows)) {
      for (const col of indices(scene.cols)) this.#paint([row, col], scene.at([row, col]));
    }
    const tiles = scene.cells.map((cell) => scene.at(cell));
    const longest = Math.max(...tiles.flatMap(({ text, note = "" }) => [text.length, note.length]));
    this.#frame.style.setProperty("--chars", String(longest));
    this.#drawShapes(scene.shapes);
    this.#below.replaceChildren(...scene.figures, legend(scene.legend));
    if (!this.#host.contains(this.#scroller)) {
      this.#host.replaceChildren(this.#scroller, this.#below);
    }
  }

  /** @param {Scene} scene */
  #build(scene) {
    this.#tiles = indices(scene.rows).map((row) =>
      indices(scene.cols).map((col) =>
        html(scene.at([row, col]).pressed === undefined ? "span" : "button", {
          "data-row": row,
          "data-col": col,
          tabindex: this.#handlers && -1,
        }),
      ),
    );
    const cellRole = this.#handlers ? "gridcell" : "cell";
    const rows = this.#tiles.map((tiles, row) => {
      const slots = tiles.map((tile, col) =>
        html(
          "div",
          { role: row === 0 ? "columnheader" : col === 0 ? "rowheader" : cellRole },
          tile,
        ),
      );
      return html("div", { role: "row" }, ...slots);
    });
    this.#table.replaceChildren(...rows);
    this.#frame.style.setProperty("--rows", String(scene.rows + 1));
    this.#frame.style.setProperty("--cols", String(scene.cols + 1));
    this.#overlay.setAttribute("viewBox", `0 0 ${scene.cols + 1} ${scene.rows + 1}`);
    this.#cursor = [0, this.#headsAreButtons ? -1 : 0];
    if (this.#handlers) this.#tile(this.#cursor).tabIndex = 0;
  }

  /** @param {Place} place */
  #tile([row, col]) {
    return this.#tiles[row + 1][col + 1];
  }

  /**
   * @param {Place} place
   * @param {import("../scene.js").Tile} tile
   */
  #paint(place, { text, note, styles, words, pressed }) {
    const element = this.#tile(place);
    const look = JSON.stringify([text, note, styles, words, pressed]);
    if (this.#painted.get(element) === look) return;
    this.#painted.set(element, look);
    setAttributes(element, {
      class: `tile ${styles.join(" ")}`,
      "aria-pressed": pressed?.toString(),
    });
    element.replaceChildren(
      html("span", { class: "face", "aria-hidden": "true" }, text, html("small", {}, note ?? "")),
      html("span", { class: "unseen" }, words.join(", ")),
    );
  }

  /** @param {import("../scene.js").Shape[]} shapes */
  #drawShapes(shapes) {
    const wanted = new Map(shapes.map((shape) => [JSON.stringify(shape), shape]));
    for (const [key, element] of this.#shapes) {
      if (wanted.has(key)) continue;
      element.remove();
      this.#shapes.delete(key);
    }
    for (const [key, shape] of wanted) {
      if (!this.#shapes.has(key))
        this.#shapes.set(key, this.#overlay.appendChild(drawShape(shape)));
    }
  }

  /** @param {Place} move */
  #moveFocus([down, across]) {
    const first = this.#headsAreButtons ? -1 : 0;
    /**
     * @param {number} index
     * @param {unknown[]} side
     */
    const clamp = (index, side) => Math.max(first, Math.min(index, side.length - 2));
    const row = clamp(this.#cursor[0] + down, this.#tiles);
    const col = clamp(this.#cursor[1] + across, this.#tiles[0]);
    // The corner is empty, so a move into it goes round to the other heads.
    if (row < 0 && col < 0) this.#tile(down ? [-1, 0] : [0, -1]).focus();
    else this.#tile([row, col]).focus();
  }

  /** @param {Handlers} handlers */
  #listen({ onPress, onSweep }) {
    const table = this.#table;
    aimHandlesByTouch(table);
    table.addEventListener("focusin", ({ target }) => {
      this.#tile(this.#cursor).tabIndex = -1;
      this.#cursor = placeOf(target) ?? this.#cursor;
      this.#tile(this.#cursor).tabIndex = 0;
    });
    table.addEventListener("keydown", (event) => {
      // On a tile that is no button, Space would scroll the page.
      if (event.key === " " && !(event.target instanceof HTMLButtonElement)) event.preventDefault();
      const move = MOVES[event.key];
      if (!move || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#moveFocus(move);
    });

    /**
     * @param {Place | undefined} place
     * @returns {place is Place}
     */
    const isButton = (place) => !!place && this.#tile(place) instanceof HTMLButtonElement;
    /** @type {Place | undefined} */
    let origin;
    let swept = false;
    table.addEventListener("click", ({ target, shiftKey, detail }) => {
      const place = placeOf(target);
      const endsSweep = swept && detail > 0;
      if (isButton(place) && !endsSweep) onPress?.(place, shiftKey);
    });
    if (!onSweep) return;
    table.addEventListener("pointerdown", ({ target }) => {
      origin = placeOf(target);
      swept = false;
    });
    table.addEventListener("pointerover", ({ target, buttons, shiftKey, pointerType }) => {
      if (buttons !== 1 || pointerType === "touch") origin = undefined;
      const place = placeOf(target);
      if (!isButton(origin) || !isButton(place) || samePlace(place, origin)) return;
      if (!swept) onPress?.(origin, shiftKey);
      swept = true;
      onSweep(place, origin);
    });
    table.addEventListener("pointerleave", () => (origin = undefined));
  }
}
