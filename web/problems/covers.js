// What the two cover problems share. A `Set` is a list of cells in one, and of lines in the other.
import { samePlace } from "../scene.js";
import { counted } from "../words.js";

/**
 * @typedef {import("../scene.js").Place} Place
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("./index.js").Frame} Frame
 */

/**
 * @template Set, Edge
 * @typedef {{ detail: string } & (
 *   | { kind: "graph", left: Set, right: Set }
 *   | { kind: "augment", path: Place[] }
 *   | { kind: "reach", unmatched: Set, reached: Set }
 *   | { kind: "cover", cover: Set, matching: Edge[] }
 * )} Step
 */

/**
 * @template Set, Edge
 * @typedef {{ steps: Step<Set, Edge>[], choices: { always: Set, sometimes: Set } }} Explained
 */

/**
 * @param {Place[]} places
 * @param {Place} place
 */
export function toggled(places, place) {
  const others = places.filter((other) => !samePlace(other, place));
  return others.length < places.length ? others : [...places, place];
}

/**
 * Whether a saved value is a list of distinct places, each among those allowed.
 * @param {unknown} saved
 * @param {Place[]} allowed
 */
export function isSubset(saved, allowed) {
  const left = new Set(allowed.map((place) => JSON.stringify(place)));
  return Array.isArray(saved) && saved.every((place) => left.delete(JSON.stringify(place)));
}

/**
 * @template Set
 * @param {Scene} scene
 * @param {import("./index.js").Advice<Set>} advice
 * @param {(set: Set) => Place[]} placesOf
 */
export function markAdvice(scene, { hint, spare }, placesOf) {
  if (spare) scene.mark(placesOf(spare), "spare", "Not needed");
  if (!hint?.move) return scene;
  return hint.action === "add"
    ? scene.mark(placesOf(hint.move), "hint-add", "Hint: add this")
    : scene.mark(placesOf(hint.move), "hint-remove", "Hint: take this back");
}

/** @param {number[][]} grid */
export function writeBits(grid) {
  return grid.map((row) => `${row.join("")}\n`).join("");
}

/**
 * Each item with the one after it.
 * @param {Place[]} path
 * @returns {[Place, Place][]}
 */
export function legs(path) {
  return path.slice(1).map((place, i) => [path[i], place]);
}

/**
 * An augmenting path's edges are new pairs and old ones by turns.
 * @template Edge
 * @param {Edge[]} edges
 */
export function byTurns(edges) {
  return {
    made: edges.filter((_, i) => i % 2 === 0),
    broken: edges.filter((_, i) => i % 2 === 1),
  };
}

/**
 * @param {number} pairs
 * @param {number} moved
 */
export function augmentTitle(pairs, moved) {
  return moved === 0 ? `Make pair ${pairs}` : `Make pair ${pairs} by swapping`;
}

/**
 * The last frame of a lesson.
 * @param {Scene} scene
 * @param {Place[]} always
 * @param {Place[]} sometimes
 * @param {string} noun
 * @returns {Frame}
 */
export function choicesFrame(scene, always, sometimes, noun) {
  scene.mark(always, "always", "Always chosen").mark(sometimes, "sometimes", "Sometimes chosen");
  return {
    title: "See every best solution",
    detail:
      sometimes.length === 0
        ? "This is the only best solution: there is no choice to make."
        : `In every best solution: ${counted(always.length, noun)}. In some but not all: ` +
          `${counted(sometimes.length, noun)}. The rest are in none.`,
    scene: () => scene,
  };
}
