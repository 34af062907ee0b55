// A picture of a grid as plain data. Problems compose scenes, and parts/board.js shows them.

/**
 * @typedef {import("./api.js").Cell} Place A cell; or [-1, col] or [row, -1], the head of a line.
 *
 * @typedef {object} Tile
 * @property {string} text
 * @property {string[]} styles Classes of css/tiles.css.
 * @property {string[]} words What a screen reader says of it.
 * @property {string} [note] Small print below the text.
 * @property {boolean | null} [pressed] Makes the tile a button: a toggle, or a plain one if null.
 *
 * @typedef {"plank" | "pair" | "new-pair" | "arrow" | "dashed-arrow"} ShapeKind
 * @typedef {{ kind: ShapeKind, from: Place, to: Place }} Shape
 * @typedef {{ meaning: string, styles?: string[], shape?: ShapeKind }} LegendItem
 */

/**
 * @param {Place} a
 * @param {Place} b
 */
export function samePlace(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

export class Scene {
  /** @type {Shape[]} */
  shapes = [];
  /** @type {LegendItem[]} */
  legend = [];
  /**
   * Diagrams to show below the grid.
   * @type {Element[]}
   */
  figures = [];
  /** @type {Tile[][]} */
  #tiles;

  /**
   * @param {number[][]} grid
   * @param {(value: number) => { text: string, style: string, word: string }} look
   */
  constructor(grid, look) {
    this.rows = grid.length;
    this.cols = grid[0].length;
    /**
     * @param {string} line
     * @param {number} index
     * @returns {Tile}
     */
    const head = (line, index) => ({
      text: String(index),
      styles: ["head"],
      words: [`${line} ${index}`],
    });
    this.#tiles = [
      [{ text: "", styles: ["head"], words: ["Row"] }, ...grid[0].map((_, c) => head("Column", c))],
      ...grid.map((values, row) => [
        head("Row", row),
        ...values.map(look).map(({ text, style, word }, col) => ({
          text,
          styles: [style],
          words: [`Row ${row}, column ${col}: ${word}`],
        })),
      ]),
    ];
  }

  /** @param {Place} place */
  at([row, col]) {
    return this.#tiles[row + 1][col + 1];
  }

  /** @returns {Place[]} In reading order. */
  get cells() {
    const { rows, cols } = this;
    return Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols]);
  }

  /**
   * Styles tiles, and says what that means both in the legend and to a screen reader.
   * @param {Place[]} places
   * @param {string} style
   * @param {string} meaning
   */
  mark(places, style, meaning) {
    for (const place of places) {
      this.at(place).styles.push(style);
      this.at(place).words.push(meaning);
    }
    if (places.length > 0) this.explain({ meaning, styles: [style] });
    return this;
  }

  /**
   * @param {[Place, Place][]} spans
   * @param {ShapeKind} kind
   * @param {string} meaning
   */
  draw(spans, kind, meaning) {
    this.shapes.push(...spans.map(([from, to]) => ({ kind, from, to })));
    if (spans.length > 0) this.explain({ meaning, shape: kind });
    return this;
  }

  /** @param {LegendItem} item */
  explain(item) {
    if (!this.legend.some(({ meaning }) => meaning === item.meaning)) this.legend.push(item);
    return this;
  }
}
