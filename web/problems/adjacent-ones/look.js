import { Scene } from "../../scene.js";

/** @param {import("../../api.js").Instance} instance */
export function onesScene({ grid }) {
  return new Scene(grid, (value) => ({
    text: String(value),
    style: value ? "one" : "zero",
    word: String(value),
  }));
}

/**
 * @param {import("../../api.js").Instance} instance
 * @returns {import("../../api.js").Cell[]}
 */
export function onesOf(instance) {
  return onesScene(instance).cells.filter(([row, col]) => instance.grid[row][col]);
}

/**
 * @param {Scene} scene
 * @param {import("../../api.js").Cell[]} cells
 */
export function showFlips(scene, cells) {
  for (const cell of cells) scene.at(cell).text = "0";
  return scene.mark(cells, "flipped", "Flipped to 0");
}
