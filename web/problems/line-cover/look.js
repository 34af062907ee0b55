import { Scene } from "../../scene.js";

/**
 * @typedef {import("../../scene.js").Place} Place
 * @typedef {{ rows: number[], cols: number[] }} Lines
 */

/**
 * The heads of the lines.
 * @param {Lines} lines
 */
export function headsOf({ rows, cols }) {
  return /** @type {Place[]} */ ([
    ...rows.map((row) => [row, -1]),
    ...cols.map((col) => [-1, col]),
  ]);
}

/**
 * @param {Place[]} heads
 * @returns {Lines}
 */
export function linesOf(heads) {
  return {
    rows: heads.map(([row]) => row).filter((row) => row >= 0),
    cols: heads.map(([, col]) => col).filter((col) => col >= 0),
  };
}

/** @param {import("../../api.js").Instance} instance */
export function floorScene({ grid, hole = 0, format }) {
  const scene = new Scene(grid, (value) =>
    value === hole
      ? { text: "", style: "hole", word: "hole" }
      : { text: "", style: "floor", word: "intact" },
  );
  for (const [row, col] of format === "costs" ? scene.cells : []) {
    const tile = scene.at([row, col]);
    tile.text = String(grid[row][col]);
    tile.styles.push("cost");
    tile.words.push(`cost ${tile.text}`);
  }
  return scene.explain({ meaning: `Hole (${hole})`, styles: ["hole"] });
}

/**
 * @param {Scene} scene
 * @param {Place[]} heads
 */
export function showBoards(scene, heads) {
  const { rows, cols } = linesOf(heads);
  for (const head of heads) {
    scene.at(head).styles.push("boarded");
    scene.at(head).words.push("board laid");
  }
  for (const cell of scene.cells) {
    if (!rows.includes(cell[0]) && !cols.includes(cell[1])) continue;
    scene.at(cell).styles.push("covered");
    scene.at(cell).words.push("covered");
  }
  /** @type {[Place, Place][]} */
  const spans = heads.map(([row, col]) => [
    [row, col],
    row < 0 ? [scene.rows - 1, col] : [row, scene.cols - 1],
  ]);
  return scene.draw(spans, "plank", "Board");
}
