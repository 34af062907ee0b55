// What the page shows is kept in its address, so a link shares it and Back undoes it.
import { PROBLEMS } from "./problems/index.js";
import { load, loadAll, save } from "./storage.js";

/**
 * @typedef {{ problem: string, difficulty: string, seed: string }} Exercise
 *
 * @typedef {object} Address
 * @property {string} view
 * @property {string} problem
 * @property {string} difficulty
 * @property {string} seed
 * @property {string} language
 * @property {Record<string, import("./api.js").Instance | undefined>} own By problem, a visitor's
 *   own grid to explain in place of the seed's. It rides in the history entry, not in the link.
 */

const VIEWS = ["practise", "explain", "code", "solve", "progress"];

/** @type {Record<string, string>} */
export const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @type {Record<string, string>} */
export const LANGUAGES = { javascript: "JavaScript", python: "Python", java: "Java", cpp: "C++" };

/** Short enough to read out to a class. */
export function drawSeed() {
  return String(10000 + Math.floor(Math.random() * 90000));
}

/**
 * Equal for two addresses just when they name the same exercise. Saved work goes by it.
 * @param {Exercise} exercise
 * @param {string} [kind] What is saved about it.
 */
export function exerciseKey({ problem, difficulty, seed }, kind = "practise") {
  return `${kind}/${problem}/${difficulty}/${seed}`;
}

/**
 * The exercises that have an entry of one kind, the most recent last. It undoes `exerciseKey`.
 * @param {string} kind
 * @returns {(Exercise & { saved: unknown })[]}
 */
export function savedExercises(kind) {
  return loadAll(`${kind}/`).flatMap(([name, saved]) => {
    const [, problem, difficulty, ...seed] = name.split("/");
    const isKnown = Object.hasOwn(PROBLEMS, problem) && Object.hasOwn(DIFFICULTIES, difficulty);
    return isKnown ? [{ problem, difficulty, seed: seed.join("/") || String(saved), saved }] : [];
  });
}

/**
 * The exercise that was last open for a problem, or else the one that was last worked on.
 * @param {string} problem
 * @param {string} [difficulty] Without one, any.
 */
function placeIn(problem, difficulty) {
  /** @param {Exercise} exercise */
  const fits = (exercise) =>
    exercise.problem === problem && (!difficulty || exercise.difficulty === difficulty);
  return savedExercises("place").findLast(fits) ?? savedExercises("practise").findLast(fits);
}

/** @param {Address} address */
export function keepPlace({ view, problem, difficulty, seed, language }) {
  save(`place/${problem}/${difficulty}`, seed);
  if (view === "code") save("place/language", language);
}

/**
 * An address after a change. Each problem, and each of its difficulties, opens where it was left.
 * The first visit to one keeps the seed, so that a class which shares a link shares them all.
 * @param {Address} address
 * @param {Partial<Address>} change
 * @returns {Address}
 */
export function changed(address, change) {
  const next = { ...address, ...change };
  const stays = next.problem === address.problem && next.difficulty === address.difficulty;
  const place = stays || change.seed ? undefined : placeIn(next.problem, change.difficulty);
  return place ? { ...next, difficulty: place.difficulty, seed: place.seed } : next;
}

/**
 * @param {string} search The query of a link.
 * @returns {Omit<Address, "own">} What it names, with what it lacks filled in.
 */
export function parseLink(search) {
  const query = new URLSearchParams(search);
  /**
   * @param {string} name
   * @param {string[]} choices
   * @param {unknown} [otherwise]
   */
  const oneOf = (name, choices, otherwise) =>
    choices.find((id) => id === (query.get(name)?.trim().toLowerCase() ?? otherwise)) ?? choices[0];
  const last = search ? undefined : savedExercises("practise").at(-1);
  const problem = oneOf("problem", Object.keys(PROBLEMS), last?.problem);
  const difficulty = oneOf("difficulty", Object.keys(DIFFICULTIES), last?.difficulty);
  return {
    view: oneOf("view", VIEWS),
    problem,
    difficulty,
    seed: query.get("seed") || (last ?? placeIn(problem, difficulty))?.seed || drawSeed(),
    language: oneOf("language", Object.keys(LANGUAGES), load("place/language")),
  };
}

/** @returns {Address} */
export function readAddress() {
  return { ...parseLink(location.search), own: history.state?.own ?? {} };
}

/** @param {Exercise & Partial<Address>} address */
export function linkTo({ view = VIEWS[0], problem, difficulty, seed, language }) {
  const query = new URLSearchParams({ problem, difficulty, seed });
  if (view !== VIEWS[0]) query.set("view", view);
  if (view === "code" && language) query.set("language", language);
  return `?${query}`;
}

/**
 * @param {Address} address
 * @param {"pushState" | "replaceState"} method
 */
export function writeAddress(address, method) {
  history[method]({ own: address.own }, "", linkTo(address));
}
