import { counted } from "../../words.js";
import { writeNumbers } from "../grid-text.js";
import { lesson } from "./lesson.js";
import { numbersScene, showMoves, stepsNote } from "./look.js";
import { practice } from "./practice.js";

/**
 * @typedef {import("../index.js").Solved & { grid: number[][], x: number } & (
 *   | { target: number, moves: number[][] }
 *   | { target: null, moves: null, proof: { cells: import("../../api.js").Cell[] } }
 * )} Reply
 */

/** @type {import("../index.js").Own<Reply>} */
const own = {
  include: ["moves", "proof"],
  options: ["x"],
  sample: {
    grid: [
      [4, 10, 7, 22],
      [13, 7, 1, 10],
      [31, 10, 16, 4],
    ],
    x: 3,
  },
  instruction: "Click a cell to add x to it. To take x away, switch on Subtract or hold Shift.",
  reverse: "Subtract",
  write: ({ grid, x }) => ({ source: writeNumbers(grid), options: { x: String(x) } }),
  blank: ({ grid }) => grid[0][0],
  press: ({ x = 1 }, value, shift) => value + (shift ? -x : x),
  instance: ({ grid, x }) => ({ grid, x }),
  given: ({ x }) => `x = ${x}`,
  headline: ({ answer, target }) =>
    target === null ? "Impossible: -1" : `${counted(answer, "step")} to ${target}`,
  scene(instance, reply) {
    const scene = numbersScene(instance);
    if (!reply) return scene;
    return reply.moves
      ? showMoves(scene, reply.moves)
      : scene.mark(reply.proof.cells, "witness", "Can never meet");
  },
  bitmap(reply) {
    const { rows, cols, grid } = reply;
    const cells = new Uint8Array(rows * cols);
    /** @type {(row: number, col: number) => string[]} */
    const label = (row, col) => {
      const steps = reply.moves?.[row][col];
      return [String(grid[row][col]), ...(steps ? [stepsNote(steps)] : [])];
    };
    if (!reply.moves) {
      for (const [row, col] of reply.proof.cells) cells[row * cols + col] = 1;
      const shades = [
        { style: "shade-ground", meaning: "Other cells" },
        { style: "shade-witness", meaning: "Can never meet", isSought: true },
      ];
      return { rows, cols, cells, shades, label };
    }
    reply.moves.forEach((moves, row) =>
      cells.set(
        moves.map((steps) => 1 - Math.sign(steps)),
        row * cols,
      ),
    );
    const shades = [
      { style: "shade-chosen", meaning: "Goes up", isSought: true },
      { style: "shade-ground", meaning: "At the target" },
      { style: "shade-strong", meaning: "Goes down", isSought: true },
    ];
    return { rows, cols, cells, shades, label };
  },
  table: (reply) =>
    reply.moves ?? [
      ["row", "col", "value"],
      ...reply.proof.cells.map(([row, col]) => [row, col, reply.grid[row][col]]),
    ],
};

export const uniValue = { practice, lesson, own };
