// Keeps a learner's work in the browser. docs/page.md describes the format, which later releases
// must go on reading. What comes back may be anything, so whoever loads a value checks it.

const VERSION = 1;

/**
 * Each is one key of localStorage, with bounds of its own. So no amount of practising pushes out a
 * learner's code, or the record of what they solved.
 * @typedef {{ key: string, maxEntries: number, maxCharacters: number }} Shelf
 */
const WORK = { key: "gridsolve.work", maxEntries: 200, maxCharacters: 1_000_000 };
const PROGRESS = { key: "gridsolve.progress", maxEntries: 2000, maxCharacters: 200_000 };
const CODE = { key: "gridsolve.code", maxEntries: Infinity, maxCharacters: Infinity };

/** @type {Record<string, Shelf | undefined>} By the first part of a name. The rest is WORK. */
const SHELVES = { solved: PROGRESS, place: PROGRESS, code: CODE };

/** @param {string} name */
const shelfOf = (name) => SHELVES[name.split("/")[0]] ?? WORK;

/**
 * What the browser would not store. It lasts for this visit.
 * @type {Map<string, unknown>}
 */
const unsaved = new Map();

/** @type {(isFailing: boolean) => void} */
let reportFailing = () => {};

/**
 * @param {Shelf} shelf
 * @returns {Map<string, unknown>} The most recently saved is last.
 */
function read({ key }) {
  try {
    const { version, entries } = JSON.parse(localStorage.getItem(key) ?? "");
    return new Map(version === VERSION ? entries : []);
  } catch {
    return new Map();
  }
}

/** @param {string} name */
export function load(name) {
  return unsaved.get(name) ?? read(shelfOf(name)).get(name);
}

/**
 * The entries whose names start alike, the most recent last.
 * @param {string} prefix Such as "practise/".
 */
export function loadAll(prefix) {
  const stored = [...read(shelfOf(prefix))].filter(([name]) => !unsaved.has(name));
  return [...stored, ...unsaved].filter(([name]) => String(name).startsWith(prefix));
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
  const shelf = shelfOf(name);
  const saved = read(shelf);
  saved.delete(name);
  unsaved.delete(name);
  const entries = newest([...saved.set(name, value)], shelf.maxEntries, shelf.maxCharacters);
  try {
    localStorage.setItem(shelf.key, JSON.stringify({ version: VERSION, entries }));
  } catch {
    unsaved.set(name, value);
  }
  reportFailing(unsaved.size > 0);
}

/** @param {typeof reportFailing} listener Told after each save whether any work is not stored. */
export function onSaved(listener) {
  reportFailing = listener;
}

/** @param {() => void} listener Called when another tab has saved, or may have meanwhile. */
export function onSavedElsewhere(listener) {
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener);
}
