// Keeps a learner's work in the browser. docs/page.md describes the format, which later releases
// must go on reading. What comes back may be anything, so whoever loads a value checks it.

const KEY = "gridsolve.work";
const VERSION = 1;
const MAX_ENTRIES = 200;
const MAX_CHARACTERS = 1_000_000;

/**
 * What the browser would not store. It lasts for this visit.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/** @returns {Map<string, unknown>} The most recently saved is last. */
function read() {
  try {
    const { version, entries } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return new Map(version === VERSION ? entries : []);
  } catch {
    return new Map();
  }
}

/** @param {string} name */
export function load(name) {
  return unsaved.get(name) ?? read().get(name);
}

/** What has been saved, the most recent last. */
export function savedNames() {
  return [...read().keys()].map(String);
}

/**
 * The last of the items, as many as fit both bounds when written as JSON.
 * @template Item
 * @param {Item[]} items
 * @param {number} count
 * @param {number} characters
 */
export function newest(items, count, characters) {
  const last = items.slice(-count);
  let room = characters;
  return last.slice(
    last.findLastIndex((item) => (room -= JSON.stringify(item).length + 1) < 0) + 1,
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  // It is read afresh, so as to keep what other tabs have saved.
  const saved = read();
  saved.delete(name);
  const entries = newest([...saved.set(name, value)], MAX_ENTRIES, MAX_CHARACTERS);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, entries }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
