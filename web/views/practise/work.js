// What a learner has entered for one exercise, and what Check said of it. Each change is saved, and
// starts from what was saved last, which another tab may have done.
import { load, newest, save } from "../../storage.js";

/**
 * @typedef {import("../../problems/index.js").Practice<unknown, unknown>} Practice
 * @typedef {import("../../api.js").Instance} Instance
 * @typedef {import("../../api.js").Verdict} Verdict
 * @typedef {{ solution?: Verdict, number?: Verdict }} Verdicts Of the parts that were entered.
 */

const MAX_ATTEMPTS = 100;
const MAX_CHARACTERS = 30_000;

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Whether saved work has neither a move nor a number.
 * @param {unknown} saved
 * @param {Practice} practice
 */
export function isBlank(saved, practice) {
  const { history, answer } = Object(saved);
  return !answer && (!Array.isArray(history) || same(history.at(-1)?.attempt, practice.start));
}

/**
 * Whether a saved verdict can be shown on the grid.
 * @param {Instance} instance
 * @param {unknown} saved
 */
function isVerdict({ grid }, saved) {
  const { detail, mistakes, witness = [] } = Object(saved);
  return (
    [mistakes, witness].every(Array.isArray) &&
    [{ detail }, ...mistakes].every((part) => typeof part?.detail === "string") &&
    [...witness].every((cell) => Array.isArray(cell) && grid[cell[0]]?.[cell[1]] !== undefined)
  );
}

export class Work {
  #key;
  /**
   * The latest is last. A step that Reset made has the number that it `cleared`.
   * @type {{ attempt?: unknown, cleared?: string }[]}
   */
  #history = [];
  /**
   * The run of changes that the latest attempt came from, if any.
   * @type {symbol | undefined}
   */
  #run;
  #answer = "";
  /** @type {Verdicts} */
  #verdicts = {};
  /** What was saved when this last loaded or saved it, as JSON. */
  #seen = "";

  /**
   * @param {string} key
   * @param {Practice} practice
   * @param {Instance} instance
   */
  constructor(key, practice, instance) {
    this.#key = key;
    this.practice = practice;
    this.instance = instance;
    this.catchUp();
  }

  /**
   * Takes up what is saved, as far as that fits the instance.
   * @returns {boolean} Whether it was news.
   */
  catchUp() {
    const { practice, instance } = this;
    const saved = Object(load(this.#key));
    if (JSON.stringify(saved) === this.#seen) return false;
    const { history, answer, verdicts } = saved;
    const fits =
      Array.isArray(history) &&
      history.length > 0 &&
      history.every((step) => step && practice.isAttempt(instance, step.attempt));
    const isJudged =
      fits && verdicts && Object.values(verdicts).every((part) => isVerdict(instance, part));
    this.#seen = JSON.stringify(saved);
    this.#history = fits ? history : [{ attempt: practice.start }];
    this.#answer = typeof answer === "string" ? answer : "";
    this.#verdicts = isJudged ? verdicts : {};
    this.#run = undefined;
    return true;
  }

  get attempt() {
    return this.#history.at(-1)?.attempt;
  }

  /** The number, as it was typed. */
  get answer() {
    return this.#answer;
  }

  set answer(typed) {
    this.catchUp();
    this.#answer = typed;
    this.#save();
  }

  /** Those of the work as it stands. Any change removes them. */
  get verdicts() {
    return this.#verdicts;
  }

  set verdicts({ solution, number }) {
    // The form of `spare` depends on the problem, and `detail` is whole without it.
    this.#save({ solution: solution && { ...solution, spare: undefined }, number });
  }

  get isStarted() {
    return !same(this.attempt, this.practice.start);
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /**
   * @param {unknown} attempt
   * @param {symbol} [run] If the last came from the same run, this takes its place.
   * @returns {boolean} Whether the work has changed.
   */
  push(attempt, run) {
    const isBehind = this.catchUp();
    if (same(attempt, this.attempt)) return isBehind;
    if (run && run === this.#run) this.#history.pop();
    const isNew = !same(attempt, this.attempt);
    if (isNew) this.#history.push({ attempt });
    this.#run = isNew ? run : undefined;
    this.#save();
    return true;
  }

  reset() {
    this.catchUp();
    this.#history.push({ attempt: this.practice.start, cleared: this.#answer || undefined });
    this.#answer = "";
    this.#run = undefined;
    this.#save();
  }

  undo() {
    this.catchUp();
    const undone = this.canUndo ? this.#history.pop() : undefined;
    this.#answer ||= String(undone?.cleared ?? "");
    this.#run = undefined;
    this.#save();
  }

  /** @param {Verdicts} [verdicts] */
  #save(verdicts) {
    const history = newest(this.#history, MAX_ATTEMPTS, MAX_CHARACTERS);
    const saved = { history, answer: this.#answer, verdicts };
    this.#verdicts = verdicts ?? {};
    this.#seen = JSON.stringify(saved);
    save(this.#key, saved);
  }
}
