// Finds the few cells that matter in a large grid, and makes the buttons that go to them.
import { button } from "../../dom.js";

/** @typedef {import("../../api.js").Cell} Cell */

/** More than this are plain to see, and too many to go through. */
const MOST_SOUGHT = 1000;
const MOST_BUTTONS = 4;

/**
 * @param {import("./index.js").Bitmap} bitmap
 * @returns {Cell[]} In reading order. None, if there are too many.
 */
export function soughtCells({ cells, cols, shades }) {
  /** @type {Cell[]} */
  const found = [];
  for (let i = 0; i < cells.length; i++) {
    if (!shades[cells[i]].isSought) continue;
    if (found.length === MOST_SOUGHT) return [];
    found.push([Math.floor(i / cols), i % cols]);
  }
  return found;
}

/**
 * A button for each cell, or else one button that goes to each in turn.
 * @param {Cell[]} cells
 * @param {(cell: Cell) => void} jumpTo
 */
export function jumpButtons(cells, jumpTo) {
  const style = { class: "button small" };
  /** @param {Cell} cell */
  const goTo = ([row, col]) => `Go to [${row}, ${col}]`;
  if (cells.length <= MOST_BUTTONS) {
    return cells.map((cell) => button(goTo(cell), () => jumpTo(cell), style));
  }
  let next = 0;
  const label = () => `${goTo(cells[next])}, ${next + 1} of ${cells.length}`;
  const advance = () => {
    jumpTo(cells[next]);
    next = (next + 1) % cells.length;
    stepper.textContent = label();
  };
  const stepper = button(label(), advance, style);
  return [stepper];
}
