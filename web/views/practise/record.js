// Which exercises a learner has solved, and which they have only begun.
import { exerciseKey, savedExercises } from "../../address.js";
import { PROBLEMS } from "../../problems/index.js";
import { load, save } from "../../storage.js";
import { isBlank } from "./work.js";

/** @typedef {import("../../address.js").Exercise} Exercise */

/** @param {Exercise} exercise It stays solved, whatever becomes of the work on it. */
export function recordSolved(exercise) {
  save(exerciseKey(exercise, "solved"), true);
}

/** @param {Exercise} exercise */
export const wasSolved = (exercise) => load(exerciseKey(exercise, "solved")) !== undefined;

export const solvedExercises = () => savedExercises("solved");

export function unfinishedExercises() {
  const solved = new Set(solvedExercises().map((exercise) => exerciseKey(exercise)));
  return savedExercises("practise").filter(
    (exercise) =>
      !solved.has(exerciseKey(exercise)) &&
      !isBlank(exercise.saved, PROBLEMS[exercise.problem].practice),
  );
}
