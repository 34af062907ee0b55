// The solution over its grid: on tiles that can be drawn on if it is small, else on a canvas.
import { byId, html, onClick, setAvailable } from "../../dom.js";
import { BitmapView } from "../../parts/bitmap/index.js";
import { Board } from "../../parts/board.js";
import { fitsBitmap, fitsTiles } from "../../parts/sizes.js";

/**
 * @typedef {import("../../api.js").Instance} Instance
 * @typedef {import("../../problems/index.js").Solved} Solved
 * @typedef {import("../../problems/index.js").Own<Solved>} Own
 */

/** The buttons that resize the grid, and the rows and columns that each adds. */
const RESIZERS = {
  "fewer-rows": [-1, 0],
  "more-rows": [1, 0],
  "fewer-cols": [0, -1],
  "more-cols": [0, 1],
};

export class Picture {
  #host = byId("solve-board");
  #bitmap = new BitmapView(this.#host);
  #reverse = byId("reverse");
  #board;
  #onDraw;
  /**
   * What is on the tiles.
   * @type {{ own: Own, instance: Instance } | undefined}
   */
  #tiled;
  /** Stays the same from a press to the end of its drag. */
  #stroke = Symbol();

  /** @param {(instance: Instance, stroke: symbol) => void} onDraw */
  constructor(onDraw) {
    this.#onDraw = onDraw;
    this.#board = new Board(this.#host, {
      onPress: (place, shift) =>
        this.#set(place, (own, instance) =>
          own.press(instance, instance.grid[place[0]][place[1]], shift !== this.#isReversed),
        ),
      onSweep: (place, [row, col]) => this.#set(place, (_, { grid }) => grid[row][col], true),
    });
    for (const [id, [down, across]] of Object.entries(RESIZERS)) {
      onClick(id, () =>
        this.#redraw((own, instance) => {
          const { grid } = instance;
          const cols = [...Array(grid[0].length + across).keys()];
          return [...Array(grid.length + down).keys()].map((row) =>
            cols.map((col) => grid[row]?.[col] ?? own.blank(instance)),
          );
        }),
      );
    }
    onClick("reverse", () => (this.#reverse.ariaPressed = String(!this.#isReversed)));
    onClick("clear", () =>
      this.#redraw((own, instance) =>
        instance.grid.map((row) => row.map(() => own.blank(instance))),
      ),
    );
  }

  get #isReversed() {
    return this.#reverse.ariaPressed === "true";
  }

  /** The grid on show, if it is small. */
  get instance() {
    return this.#tiled?.instance;
  }

  /**
   * @param {Own} own
   * @param {Solved} reply
   */
  show(own, reply) {
    const { rows, cols } = reply;
    if (fitsTiles(rows, cols)) {
      this.#showTiles(own, own.instance(reply), reply);
    } else if (fitsBitmap(rows, cols)) {
      this.clear("");
      this.#bitmap.show(own.bitmap(reply));
    } else {
      this.clear("This grid is too large to draw. Its solution can be downloaded.");
    }
  }

  /** @param {string} reason */
  clear(reason) {
    if (document.activeElement?.closest("#solve-board, #drawing")) {
      this.#host.focus({ preventScroll: true });
    }
    this.#tiled = undefined;
    this.#host.replaceChildren(html("p", { class: "placeholder" }, reason));
    byId("drawing").hidden = true;
  }

  /**
   * @param {Own} own
   * @param {Instance} instance
   * @param {Solved} [reply]
   */
  #showTiles(own, instance, reply) {
    const scene = own.scene(instance, reply);
    for (const cell of scene.cells) scene.at(cell).pressed = null;
    this.#tiled = { own, instance };
    this.#board.show(scene);
    byId("drawing").hidden = false;
    byId("drawing-instruction").textContent = own.instruction;
    this.#reverse.hidden = !own.reverse;
    this.#reverse.textContent = own.reverse ?? "";
    const isBlank = instance.grid.flat().every((value) => value === own.blank(instance));
    setAvailable(byId("clear"), !isBlank);
    for (const [id, [down, across]] of Object.entries(RESIZERS)) {
      setAvailable(byId(id), fitsTiles(scene.rows + down, scene.cols + across));
    }
  }

  /**
   * @param {(own: Own, instance: Instance) => number[][]} edit
   * @param {boolean} isDrag
   */
  #redraw(edit, isDrag = false) {
    if (!this.#tiled) return;
    const { own, instance } = this.#tiled;
    const grid = edit(own, instance);
    if (!fitsTiles(grid.length, grid[0]?.length)) return;
    this.#showTiles(own, { ...instance, grid });
    if (!isDrag) this.#stroke = Symbol();
    this.#onDraw({ ...instance, grid }, this.#stroke);
  }

  /**
   * @param {import("../../api.js").Cell} cell
   * @param {(own: Own, instance: Instance) => number} value
   * @param {boolean} [isDrag]
   */
  #set([row, col], value, isDrag) {
    this.#redraw(
      (own, instance) =>
        instance.grid.with(row, instance.grid[row].with(col, value(own, instance))),
      isDrag,
    );
  }
}
