// All that differs between problems is behind this interface, in one folder for each.
import { adjacentOnes } from "./adjacent-ones/index.js";
import { lineCover } from "./line-cover/index.js";
import { uniValue } from "./uni-value/index.js";

/**
 * @typedef {import("../api.js").Instance} Instance
 * @typedef {import("../scene.js").Place} Place
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {Record<string, string | undefined>} Options The form's, by the API's names, as typed.
 * @typedef {{ rows: number, cols: number, answer: number }} Solved What every `solve` replies.
 */

/**
 * What the API has said of an attempt that can be marked on the grid.
 * @template Move
 * @typedef {{ hint?: import("../api.js").Hint<Move>, spare?: Move }} Advice
 */

/**
 * How a learner works on an instance. An attempt is never changed in place, so undo is a stack.
 * @template Attempt, Move
 * @typedef {object} Practice
 * @property {string} instruction
 * @property {string} name What a verdict calls the attempt.
 * @property {string} question What the number answers.
 * @property {Attempt} start
 * @property {(instance: Instance, saved: unknown) => boolean} isAttempt
 * @property {(instance: Instance, attempt: Attempt, place: Place) => Attempt} press
 * @property {(attempt: Attempt) => object} fields The attempt as `check` and `hint` take it.
 * @property {(instance: Instance, attempt: Attempt) => number | undefined} cost Its number.
 * @property {(instance: Instance, attempt: Attempt) => string} tally
 * @property {(instance: Instance, attempt: Attempt, advice: Advice<Move>) => Scene} scene
 * @property {(move: Move) => string} [where] Says where a move is, as in "on row 2".
 * @property {(instance: Instance, change: Change<Attempt>) => Controls<Attempt>} [controls] Any
 *   that it needs beside the grid.
 */

/**
 * Sets the attempt. Changes in a row that have the same `run` are undone as one.
 * @template Attempt
 * @typedef {(attempt: Attempt, run?: symbol) => void} Change
 */

/**
 * @template Attempt
 * @typedef {{ element: Element, update: (attempt: Attempt, hintAction?: string) => void }} Controls
 */

/**
 * How a visitor's own grid is written, drawn on, and shown with its solution.
 * @template Reply
 * @typedef {object} Own
 * @property {string[]} include What the picture needs from `solve`, beside the grid.
 * @property {("x" | "hole" | "format")[]} [options] The fields of an instance beside `grid`.
 * @property {Instance} sample
 * @property {string} instruction
 * @property {string} [reverse] The label of a switch that does what Shift does.
 * @property {(instance: Instance, options: Options) => { source: string, options: Options }} write
 *   The text and the options that stand for an instance, given the options that are set now.
 * @property {(instance: Instance) => number} blank The value of a new cell.
 * @property {(instance: Instance, value: number, shift: boolean) => number} press The next value.
 * @property {(reply: Reply) => Instance} instance
 * @property {(reply: Reply) => string} [given] What was read beside the cells, in words.
 * @property {(reply: Reply) => string | undefined} [remark] Explains a reading that may surprise.
 * @property {(reply: Reply) => string} headline
 * @property {(instance: Instance, reply?: Reply) => Scene} scene
 * @property {(reply: Reply) => import("../parts/bitmap/index.js").Bitmap} bitmap
 * @property {(reply: Reply) => (string | number)[][]} table The solution, for a CSV file.
 */

/**
 * @template Attempt, Move, Explained, Reply
 * @typedef {object} Problem
 * @property {Practice<Attempt, Move>} practice
 * @property {import("./lesson.js").Lesson<Explained>} lesson
 * @property {Own<Reply>} own
 */

/**
 * The views pass attempts and replies along without looking inside them.
 * @type {Record<string, Problem<any, any, any, any>>}
 */
export const PROBLEMS = {
  "adjacent-ones": adjacentOnes,
  "line-cover": lineCover,
  "uni-value": uniValue,
};
