// What has been in the form for one problem, for Undo and for the next visit.
import { load, newest, save } from "../../storage.js";
import { keepFile, keptFile } from "./kept-files.js";

/**
 * @typedef {import("./request.js").Source} Source
 * @typedef {{ source: Source, options: import("../../problems/index.js").Options }} Draft
 */

const MAX_DRAFTS = 50;
const MAX_CHARACTERS = 100_000;

/**
 * @param {Source} source
 * @returns {string | { size: number, modified: number }} What stands for it in the saved drafts.
 */
function stub(source) {
  return source instanceof File ? { size: source.size, modified: source.lastModified } : source;
}

/** @param {Draft} draft */
const stored = ({ source, options }) => ({ source: stub(source), options });

/**
 * @param {string} key
 * @returns {Promise<Draft[]>} Those that can still be used. Only the latest file was kept.
 */
async function restore(key) {
  const saved = load(key);
  const drafts = Array.isArray(saved) ? saved.map(Object) : [];
  const file = drafts.some(({ source }) => source?.size) ? await keptFile(key) : undefined;
  return drafts.flatMap(({ source, options }) => {
    const isFile = file && JSON.stringify(source) === JSON.stringify(stub(file));
    const fits = options && Object.values(options).every((value) => typeof value === "string");
    return fits && (isFile || typeof source === "string")
      ? [{ source: isFile ? file : source, options }]
      : [];
  });
}

export class Drafts {
  #key;
  /** The latest is last. */
  #history;
  #isTyping = false;
  /** @type {Source | undefined} */
  #kept;

  /**
   * @param {string} key
   * @param {Draft[]} history
   */
  constructor(key, history) {
    this.#key = key;
    this.#history = history;
  }

  /**
   * @param {string} problem
   * @param {Draft} sample What to start from if nothing was saved.
   */
  static async open(problem, sample) {
    const key = `solve/${problem}`;
    const history = await restore(key);
    return new Drafts(key, history.length > 0 ? history : [sample]);
  }

  get current() {
    return this.#history[this.#history.length - 1];
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /**
   * @param {Draft} draft
   * @param {boolean} isTyping A run of keystrokes is undone as one.
   */
  record(draft, isTyping) {
    const continues = isTyping && this.#isTyping;
    if (JSON.stringify(stored(draft)) === JSON.stringify(stored(this.current))) {
      this.#isTyping = continues;
      return;
    }
    this.#history = [...this.#history.slice(0, continues ? -1 : undefined), draft].slice(
      -MAX_DRAFTS,
    );
    this.#isTyping = isTyping;
    this.#save();
  }

  undo() {
    if (this.canUndo) this.#history.pop();
    this.#isTyping = false;
    this.#save();
  }

  #save() {
    save(this.#key, newest(this.#history.map(stored), MAX_DRAFTS, MAX_CHARACTERS));
    const { source } = this.current;
    if (source instanceof File && source !== this.#kept) {
      this.#kept = source;
      keepFile(this.#key, source);
    }
  }
}
