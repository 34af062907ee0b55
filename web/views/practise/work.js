// What a learner has entered for one exercise. Each change is saved.
import { load, newest, save } from "../../storage.js";

/** @typedef {import("../../problems/index.js").Practice<unknown, unknown>} Practice */

const MAX_ATTEMPTS = 100;
const MAX_CHARACTERS = 30_000;

/**
 * @param {unknown} a
 * @param {unknown} b
 */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Work {
  #key;
  /**
   * The latest is last. Each is wrapped, since JSON has no `undefined` for an array.
   * @type {{ attempt?: unknown }[]}
   */
  #history;
  /**
   * The run of changes that the latest attempt came from, if any.
   * @type {symbol | undefined}
   */
  #run;
  #answer = "";

  /**
   * Takes up what was saved under `key`, if that fits the instance.
   * @param {string} key
   * @param {Practice} practice
   * @param {import("../../api.js").Instance} instance
   */
  constructor(key, practice, instance) {
    this.#key = key;
    this.practice = practice;
    this.instance = instance;
    const { history, answer } = Object(load(key));
    const fits =
      Array.isArray(history) &&
      history.length > 0 &&
      history.every((step) => step && practice.isAttempt(instance, step.attempt));
    this.#history = fits ? history : [{ attempt: practice.start }];
    if (typeof answer === "string") this.#answer = answer;
  }

  get attempt() {
    return this.#history.at(-1)?.attempt;
  }

  /** The number, as it was typed. */
  get answer() {
    return this.#answer;
  }

  set answer(typed) {
    this.#answer = typed;
    this.#save();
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
   * @returns {boolean} Whether it differs from the last.
   */
  push(attempt, run) {
    if (same(attempt, this.attempt)) return false;
    if (run && run === this.#run) this.#history.pop();
    const isNew = !same(attempt, this.attempt);
    if (isNew) this.#history.push({ attempt });
    this.#run = isNew ? run : undefined;
    this.#save();
    return true;
  }

  undo() {
    if (this.canUndo) this.#history.pop();
    this.#run = undefined;
    this.#save();
  }

  #save() {
    const history = newest(this.#history, MAX_ATTEMPTS, MAX_CHARACTERS);
    save(this.#key, { history, answer: this.#answer });
  }
}
