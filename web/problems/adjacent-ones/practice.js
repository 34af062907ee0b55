import { counted } from "../../words.js";
import { isSubset, markAdvice, toggled } from "../covers.js";
import { onesOf, onesScene, showFlips } from "./look.js";

/** @typedef {import("../../api.js").Cell} Cell */

/** @type {import("../index.js").Practice<Cell[], Cell[]>} */
export const practice = {
  instruction: "Click a 1 to flip it, and again to restore it.",
  name: "Your flips",
  question: "Fewest flips",
  start: [],
  isAttempt: (instance, saved) => isSubset(saved, onesOf(instance)),
  press: ({ grid }, flips, cell) => (grid[cell[0]][cell[1]] ? toggled(flips, cell) : flips),
  fields: (flips) => ({ cover: flips }),
  cost: (_, flips) => flips.length,
  tally: (_, flips) => counted(flips.length, "flip"),
  scene(instance, flips, advice) {
    const scene = onesScene(instance).explain({ meaning: "Still 1", styles: ["one"] });
    for (const cell of onesOf(instance)) scene.at(cell).pressed = false;
    for (const cell of flips) scene.at(cell).pressed = true;
    showFlips(scene, flips);
    return markAdvice(scene, advice, (cells) => cells);
  },
  where: ([[row, col]]) => `in cell [${row}, ${col}]`,
};
