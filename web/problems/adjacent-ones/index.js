import { counted } from "../../words.js";
import { isSubset, markAdvice, toggled } from "../covers.js";
import { writeBits } from "../grid-text.js";
import { lesson } from "./lesson.js";
import { onesOf, onesScene, showFlips } from "./look.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 * @typedef {import("../index.js").Solved & { grid: number[][], cover: Cell[] }} Reply
 */

/** @type {import("../index.js").Practice<Cell[], Cell[]>} */
const practice = {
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

/** @type {import("../index.js").Own<Reply>} */
const own = {
  include: ["cover"],
  sample: {
    grid: [
      [0, 1, 1, 0, 1, 1, 0],
      [1, 1, 1, 1, 1, 1, 1],
      [1, 1, 1, 1, 1, 1, 1],
      [0, 1, 1, 1, 1, 1, 0],
      [0, 0, 1, 1, 1, 0, 0],
      [0, 0, 0, 1, 0, 0, 0],
    ],
  },
  instruction: "Click or drag to draw 1s and to rub them out.",
  write: ({ grid }) => ({ source: writeBits(grid), options: {} }),
  blank: () => 0,
  press: (_, value) => 1 - value,
  instance: ({ grid }) => ({ grid }),
  headline: ({ answer }) => counted(answer, "flip"),
  scene: (instance, reply) =>
    onesScene(instance)
      .explain({ meaning: "A 1 that stays", styles: ["one"] })
      .mark(reply?.cover ?? [], "flipped", "A 1 to flip"),
  bitmap({ rows, cols, grid, cover }) {
    const cells = new Uint8Array(rows * cols);
    grid.forEach((values, row) => cells.set(values, row * cols));
    for (const [row, col] of cover) cells[row * cols + col] = 2;
    const shades = [
      { style: "shade-ground", meaning: "A 0" },
      { style: "shade-strong", meaning: "A 1 that stays" },
      { style: "shade-chosen", meaning: "A 1 to flip" },
    ];
    return { rows, cols, cells, shades };
  },
  table: ({ cover }) => [["row", "col"], ...cover],
};

export const adjacentOnes = { practice, lesson, own };
