// What the page shows is kept in its address, so a link shares it and Back undoes it.
import { PROBLEMS } from "./problems/index.js";
import { savedNames } from "./storage.js";

/**
 * @typedef {object} Address
 * @property {string} view
 * @property {string} problem
 * @property {string} difficulty
 * @property {string} seed
 * @property {Record<string, import("./api.js").Instance | undefined>} own By problem, a visitor's
 *   own grid to explain in place of the seed's. It rides in the history entry, not in the link.
 */

const VIEWS = ["practise", "explain", "solve"];
const DIFFICULTIES = ["easy", "medium", "hard"];

/** Short enough to read out to a class. */
export function drawSeed() {
  return String(10000 + Math.floor(Math.random() * 90000));
}

/** The exercise that was worked on last, if any. It undoes `exerciseKey`. */
function lastExercise() {
  const key = savedNames().findLast((name) => name.startsWith("practise/"));
  if (!key) return "";
  const [, problem, difficulty, ...seed] = key.split("/");
  return { problem, difficulty, seed: seed.join("/") };
}

/** @returns {Address} The current address, with what it lacks filled in. */
export function readAddress() {
  const query = new URLSearchParams(location.search || lastExercise());
  /**
   * @param {string} name
   * @param {string[]} choices
   */
  const oneOf = (name, choices) =>
    choices.find((id) => id === query.get(name)?.trim().toLowerCase()) ?? choices[0];
  return {
    view: oneOf("view", VIEWS),
    problem: oneOf("problem", Object.keys(PROBLEMS)),
    difficulty: oneOf("difficulty", DIFFICULTIES),
    seed: query.get("seed") || drawSeed(),
    own: history.state?.own ?? {},
  };
}

/** @param {Address} address */
export function linkTo({ view, problem, difficulty, seed }) {
  const query = new URLSearchParams({ problem, difficulty, seed });
  if (view !== VIEWS[0]) query.set("view", view);
  return `?${query}`;
}

/**
 * @param {Address} address
 * @param {"pushState" | "replaceState"} method
 */
export function writeAddress(address, method) {
  history[method]({ own: address.own }, "", linkTo(address));
}

/**
 * Equal for two addresses just when they name the same exercise. Saved work goes by it.
 * @param {Address} address
 */
export function exerciseKey({ problem, difficulty, seed }) {
  return `practise/${problem}/${difficulty}/${seed}`;
}
