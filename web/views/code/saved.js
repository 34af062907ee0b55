// A learner's code for each problem and language, and the best level that it has reached.
import { load, save } from "../../storage.js";
import { LEVELS } from "./judge.js";

/** @typedef {{ source?: string, level?: string }} Saved With no source, it is the starter. */

/**
 * @param {string} problem
 * @param {string} language
 * @returns {Saved}
 */
export function savedCode(problem, language) {
  const { source, level } = Object(load(`code/${problem}/${language}`));
  return {
    source: typeof source === "string" ? source : undefined,
    level: LEVELS.find((known) => known === level),
  };
}

/**
 * @param {string} problem
 * @param {string} language
 * @param {Saved} change A level counts only if it is higher than the saved one.
 */
export function saveCode(problem, language, change) {
  const saved = savedCode(problem, language);
  const level = LEVELS.findLast((known) => known === saved.level || known === change.level);
  save(`code/${problem}/${language}`, { ...saved, ...change, level });
}
