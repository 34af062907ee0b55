// The step that a learner has come to in each of the latest lessons. docs/page.md has the format.
import { load, newest, save } from "../../storage.js";

const ENTRY = "explain";
const MAX_LESSONS = 30;
const MAX_CHARACTERS = 5000;

/**
 * A number to stand for a grid, which is too long to keep. Two grids that shared one would only
 * share their step.
 * @param {string} text
 */
const hash = (text) => [...text].reduce((sum, c) => (31 * sum + c.charCodeAt(0)) >>> 0, 0);

/** @returns {unknown[][]} */
function bookmarks() {
  const saved = load(ENTRY);
  return Array.isArray(saved) ? saved.filter(Array.isArray) : [];
}

export class Bookmark {
  #name;

  /** @param {import("../../address.js").Address} address */
  constructor({ problem, difficulty, seed, own }) {
    const grid = own[problem];
    const which = grid ? `own/${hash(JSON.stringify(grid))}` : `${difficulty}/${seed}`;
    this.#name = `${problem}/${which}`;
  }

  /**
   * The index of the saved step, or else 0.
   * @param {number} count How many steps the lesson has.
   */
  read(count) {
    const step = bookmarks().find(([name]) => name === this.#name)?.[1];
    return typeof step === "number" && Number.isInteger(step) && step > 0 && step < count
      ? step
      : 0;
  }

  /** @param {number} step */
  write(step) {
    const others = bookmarks().filter(([name]) => name !== this.#name);
    save(ENTRY, newest([...others, [this.#name, step]], MAX_LESSONS, MAX_CHARACTERS));
  }
}
