import { Scene } from "../../scene.js";
import { counted } from "../../words.js";

/** @param {import("../../api.js").Instance} instance */
export function numbersScene({ grid }) {
  return new Scene(grid, (value) => ({
    text: String(value),
    style: "number",
    word: String(value),
  }));
}

/**
 * @param {Scene} scene
 * @param {number[][]} grid
 * @param {(value: number) => boolean} test
 */
export function cellsWhere(scene, grid, test) {
  return scene.cells.filter(([row, col]) => test(grid[row][col]));
}

/** @param {number} steps Negative if they go down. */
export const stepsNote = (steps) => `${steps > 0 ? "↑" : "↓"}${Math.abs(steps)}`;

/**
 * Notes each cell's steps under its value.
 * @param {Scene} scene
 * @param {number[][]} moves
 */
export function showMoves(scene, moves) {
  for (const cell of cellsWhere(scene, moves, (steps) => steps !== 0)) {
    const steps = moves[cell[0]][cell[1]];
    scene.at(cell).note = stepsNote(steps);
    scene.at(cell).words.push(`${counted(Math.abs(steps), "step")} ${steps > 0 ? "up" : "down"}`);
  }
  return scene
    .mark(
      cellsWhere(scene, moves, (steps) => steps === 0),
      "target",
      "At the target",
    )
    .explain({ meaning: "Steps up or down", styles: ["number", "moving"] });
}
