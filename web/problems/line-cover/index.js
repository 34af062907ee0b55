import { counted } from "../../words.js";
import { writeBits, writeNumbers } from "../grid-text.js";
import { lesson } from "./lesson.js";
import { floorScene, headsOf, showBoards } from "./look.js";
import { practice } from "./practice.js";

/**
 * @typedef {import("../../scene.js").Place} Place
 * @typedef {import("./look.js").Lines} Lines
 * @typedef {import("../index.js").Solved & { cover: Lines } & (
 *   import("../../api.js").Instance | { grid: null, holes: Place[] }
 * )} Reply
 */

/**
 * A list of holes is drawn as the grid that it stands for.
 * @param {Reply} reply
 */
function instanceOf(reply) {
  if (reply.grid) return { grid: reply.grid, hole: reply.hole, format: reply.format };
  const grid = Array.from({ length: reply.rows }, () => Array(reply.cols).fill(1));
  for (const [row, col] of reply.holes) grid[row][col] = 0;
  return { grid };
}

/**
 * Pairs that count from 1 have no 0, and make the grid a row and a column larger than they say.
 * @param {Reply} reply
 */
function countingRemark(reply) {
  if (reply.grid) return undefined;
  const { rows, cols, holes } = reply;
  const reachesEnd = holes.some(([row, col]) => row === rows - 1 || col === cols - 1);
  if (!reachesEnd || holes.some((hole) => hole.includes(0))) return undefined;
  return (
    "No pair has a 0, so they may count from 1. They keep their numbers, so that size includes " +
    "an empty row 0 and an empty column 0, which do not change the answer."
  );
}

/** @type {import("../index.js").Own<Reply>} */
const own = {
  include: ["cover"],
  options: ["format", "hole"],
  sample: {
    grid: [
      [1, 1, 0, 1, 1, 1, 1],
      [0, 1, 1, 0, 1, 1, 0],
      [1, 1, 0, 1, 1, 0, 1],
      [1, 1, 1, 1, 1, 0, 1],
      [1, 0, 1, 1, 0, 1, 0],
      [1, 1, 0, 1, 1, 0, 1],
    ],
  },
  instruction: "Click or drag to make holes and to mend them.",
  // `hole` outlasts a paste, so a grid is written to suit it, and never changes it.
  write({ grid, hole = 0, format }, options) {
    if (format) return { source: writeNumbers(grid), options: { format, hole: options.hole } };
    const isSame = hole === Number(options.hole ?? 0);
    const cells = isSame ? grid : grid.map((row) => row.map((value) => 1 - value));
    return { source: writeBits(cells), options: { hole: options.hole } };
  },
  blank: ({ hole = 0 }) => 1 - hole,
  press: (_, value) => (value ? 0 : 1),
  instance: instanceOf,
  given: (reply) =>
    reply.grid
      ? `${reply.format ? "a cost of " : ""}${reply.hole ?? 0} for a hole`
      : `a list of ${counted(reply.holes.length, "hole")}`,
  remark: countingRemark,
  headline: ({ answer }) => counted(answer, "board"),
  scene(instance, reply) {
    const scene = floorScene(instance);
    // In a list of holes, no value stands for one.
    if (reply?.grid === null) scene.legend = [{ meaning: "Hole", styles: ["hole"] }];
    return showBoards(scene, reply ? headsOf(reply.cover) : []);
  },
  bitmap(reply) {
    const { rows, cols, cover } = reply;
    const { grid, hole = 0 } = instanceOf(reply);
    const cells = new Uint8Array(rows * cols);
    for (const row of cover.rows) cells.fill(1, row * cols, (row + 1) * cols);
    for (let row = 0; row < rows; row++) {
      for (const col of cover.cols) cells[row * cols + col] = 1;
      for (let col = 0; col < cols; col++) {
        if (grid[row][col] === hole) cells[row * cols + col] = 2;
      }
    }
    const shades = [
      { style: "shade-ground", meaning: "Intact" },
      { style: "shade-chosen", meaning: "Board" },
      { style: "shade-strong", meaning: "Hole under a board", isSought: true },
    ];
    /** @type {(row: number, col: number) => string[]} A list of holes gives its cells no values. */
    const label = (row, col) => [reply.grid ? String(grid[row][col]) : grid[row][col] ? "" : "●"];
    return { rows, cols, cells, shades, label };
  },
  table: ({ cover }) => [
    ["line", "index"],
    ...cover.rows.map((row) => ["row", row]),
    ...cover.cols.map((col) => ["col", col]),
  ],
};

export const lineCover = { practice, lesson, own };
