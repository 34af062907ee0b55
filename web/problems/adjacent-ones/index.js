import { counted } from "../../words.js";
import { writeBits } from "../grid-text.js";
import { lesson } from "./lesson.js";
import { onesScene } from "./look.js";
import { practice } from "./practice.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 * @typedef {import("../index.js").Solved & { grid: number[][], cover: Cell[] }} Reply
 */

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
      { style: "shade-chosen", meaning: "A 1 to flip", isSought: true },
    ];
    return { rows, cols, cells, shades, label: (row, col) => [String(grid[row][col])] };
  },
  table: ({ cover }) => [["row", "col"], ...cover],
};

export const adjacentOnes = { practice, lesson, own };
