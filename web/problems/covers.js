// What the two cover problems share. A `Set` is a list of cells in one, and of lines in the other.
import { samePlace } from "../scene.js";

/**
 * @typedef {import("../scene.js").Place} Place
 * @typedef {import("../scene.js").Scene} Scene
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
  if (hint.rival) scene.mark(placesOf(hint.rival), "witness", "Hint: it clashes with this");
  return hint.action === "add"
    ? scene.mark(placesOf(hint.move), "hint-add", "Hint: add this")
    : scene.mark(placesOf(hint.move), "hint-remove", "Hint: take this back");
}
