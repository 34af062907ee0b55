// What has been in the form for one problem, for Undo and for the next visit.
//
// Each tab has its own history, but they all save to one list. A tab changes only its own drafts in
// that list, so after a reload Undo goes through the grids of every tab.
import { load, newest, save } from "../../storage.js";
import { GridFile } from "./grid-file.js";
import { keepFiles, keptFile } from "./kept-files.js";

/**
 * @typedef {import("../../problems/index.js").Options} Options
 * @typedef {{ source: string | GridFile, options: Options }} Draft
 * @typedef {{ source: string | import("./grid-file.js").Stub, options: Options }} SavedDraft
 */

const MAX_DRAFTS = 50;
const MAX_CHARACTERS = 100_000;

/**
 * Equal for two drafts just when they are the same, whether saved or not.
 * @param {Draft | SavedDraft} draft
 */
const identity = ({ source, options }) => JSON.stringify([source, options]);

/**
 * @param {string} key
 * @returns {(SavedDraft & { cut?: unknown })[]} `cut` says that older ones had to be dropped.
 */
function loadDrafts(key) {
  const saved = load(key);
  return (Array.isArray(saved) ? saved.map(Object) : []).filter(({ source, options }) => {
    const isStub = Number.isFinite(source?.size) && Number.isFinite(source.modified);
    const fits = options && Object.values(options).every((value) => typeof value === "string");
    return fits && (isStub || typeof source === "string");
  });
}

/** @param {SavedDraft[]} drafts */
const stubsOf = (drafts) =>
  drafts.flatMap(({ source }) => (typeof source === "string" ? [] : [source]));

/**
 * @param {string} key
 * @param {SavedDraft[]} saved
 * @returns {Promise<Draft[]>} Drafts that differ only in their options share a file.
 */
async function withFiles(key, saved) {
  const files = new Map();
  for (const stub of stubsOf(saved)) {
    const name = JSON.stringify(stub);
    if (!files.has(name)) files.set(name, new GridFile(stub, await keptFile(key, stub)));
  }
  return saved.map(({ source, options }) => ({
    source: typeof source === "string" ? source : files.get(JSON.stringify(source)),
    options,
  }));
}

export class Drafts {
  /** Called once the files have been stored, or have failed to be. */
  onFilesKept = () => {};
  #key;
  /** The latest is last. */
  #history;
  /** Whether there were drafts before the first of the history. */
  #isCut;
  /** @type {symbol | undefined} */
  #run;

  /**
   * @param {string} key
   * @param {Draft[]} history
   * @param {boolean} isCut
   */
  constructor(key, history, isCut) {
    this.#key = key;
    this.#history = history;
    this.#isCut = isCut;
  }

  /**
   * @param {string} problem
   * @param {Draft} sample What to start from if nothing was saved.
   */
  static async open(problem, sample) {
    const key = `solve/${problem}`;
    const saved = loadDrafts(key);
    const history = saved.length > 0 ? await withFiles(key, saved) : [sample];
    return new Drafts(key, history, saved[0]?.cut === true);
  }

  get current() {
    return this.#history[this.#history.length - 1];
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** Whether Undo ends here only because older drafts were dropped. */
  get isAtCut() {
    return this.#isCut && !this.canUndo;
  }

  /** The files of the history whose content is at hand. */
  get files() {
    const sources = [...new Set(this.#history.map(({ source }) => source))];
    return sources.filter((source) => source instanceof GridFile).filter(({ content }) => content);
  }

  /**
   * @param {Draft} draft
   * @param {symbol} [run] Drafts in a row that have the same one are undone as one.
   */
  record(draft, run) {
    const continues = !!run && run === this.#run;
    if (identity(draft) === identity(this.current)) {
      if (!continues) this.#run = undefined;
      return;
    }
    const replaced = continues ? this.#history.pop() : undefined;
    this.#isCut ||= this.#history.length >= MAX_DRAFTS;
    this.#history = [...this.#history, draft].slice(-MAX_DRAFTS);
    this.#run = run;
    this.#save(replaced, true);
  }

  undo() {
    this.#run = undefined;
    if (this.canUndo) this.#save(this.#history.pop(), false);
  }

  /**
   * @param {Draft | undefined} removed The draft that has just left the history.
   * @param {boolean} isNew Whether the current draft has just joined it.
   */
  #save(removed, isNew) {
    const before = loadDrafts(this.#key);
    const names = before.map(identity);
    const gone = removed ? names.lastIndexOf(identity(removed)) : -1;
    const others = before.filter((_, i) => i !== gone);
    const known = others.map(identity);
    const unsaved = this.#history.slice(0, -1).filter((draft) => !known.includes(identity(draft)));
    const isLast = !isNew && known.at(-1) === identity(this.current);
    const all = [...unsaved, ...others, ...(isLast ? [] : [this.current])].map(
      ({ source, options }) => ({
        source: source instanceof GridFile ? source.stub : source,
        options,
      }),
    );
    const after = newest(all, MAX_DRAFTS, MAX_CHARACTERS);
    const isCut = this.#isCut || after.length < all.length;
    save(this.#key, isCut ? [{ ...after[0], cut: true }, ...after.slice(1)] : after);

    const [had, has] = [before, after].map(stubsOf);
    if (JSON.stringify(had) === JSON.stringify(has)) return;
    keepFiles(this.#key, has, this.files).then(this.onFilesKept);
  }
}
