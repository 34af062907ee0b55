import { counted } from "../../words.js";
import { targetControls } from "./controls.js";
import { cellsWhere, numbersScene } from "./look.js";
import { numberLine } from "./number-line.js";

/**
 * @typedef {import("../../api.js").Instance} Instance
 * @typedef {import("./controls.js").Attempt} Attempt
 */

/**
 * The steps that a learner's target takes, if they are whole.
 * @param {Instance} instance
 * @param {Attempt} target
 */
function cost({ grid, x = 1 }, target) {
  if (typeof target !== "number") return undefined;
  const steps = grid.flat().map((value) => Math.abs(value - target) / x);
  const total = steps.reduce((sum, count) => sum + count);
  return [...steps, total].every(Number.isSafeInteger) ? total : undefined;
}

/**
 * Marks the cells that a hint speaks of. Of a target that no cell can reach, it speaks of none.
 * @param {import("../../scene.js").Scene} scene
 * @param {Instance} instance
 * @param {Attempt} target
 * @param {import("../../api.js").Hint<undefined>} hint
 */
function markHint(scene, instance, target, { action, witness = [] }) {
  scene.mark(witness, "witness", "Can never meet");
  if (typeof target !== "number" || cost(instance, target) === undefined) return scene;
  const greater = cellsWhere(scene, instance.grid, (value) => action === "raise" && value > target);
  const less = cellsWhere(scene, instance.grid, (value) => action === "lower" && value < target);
  return scene
    .mark(greater, "hint-add", "Greater than your target")
    .mark(less, "hint-remove", "Less than your target");
}

/** @type {import("../index.js").Practice<Attempt, undefined>} */
export const practice = {
  instruction:
    "Click a cell to make its value the target, which every cell is to reach. Or say that it is " +
    "impossible.",
  name: "Your target",
  question: "Fewest steps, or -1",
  start: undefined,
  isAttempt: (_, saved) => saved === undefined || saved === null || Number.isFinite(saved),
  press: ({ grid }, target, [row, col]) => (grid[row][col] === target ? undefined : grid[row][col]),
  fields: (target) => ({ target }),
  cost,
  tally(instance, target) {
    const steps = cost(instance, target);
    return `x = ${instance.x}${steps === undefined ? "" : ` · ${counted(steps, "step")}`}`;
  },
  scene(instance, target, { hint }) {
    const { grid } = instance;
    const scene = numbersScene(instance);
    const chosen = cellsWhere(scene, grid, (value) => value === target);
    for (const cell of scene.cells) scene.at(cell).pressed = false;
    for (const cell of chosen) scene.at(cell).pressed = true;
    const flag = typeof target === "number" ? { value: target, name: "target" } : undefined;
    scene.figures = [numberLine(grid.flat(), { flag })];
    scene.mark(chosen, "target", "At your target");
    return hint ? markHint(scene, instance, target, hint) : scene;
  },
  controls: targetControls,
};
