// What a problem gives the Explain view. This file holds only types.

/**
 * @typedef {import("../api.js").Instance} Instance
 * @typedef {[name: string, meaning: string]} Term A sentence that defines a word, in two parts.
 *
 * @typedef {object} Frame One step of a lesson.
 * @property {string} title
 * @property {Term[]} [terms] The words that it defines.
 * @property {string} detail
 * @property {string} [line] The line of the method that it carries out, by its key.
 * @property {import("../scene.js").Place} [focus] What to keep in view, on a grid that scrolls.
 * @property {() => import("../scene.js").Scene} scene
 */

/**
 * @template Explained The reply of `solve`, with `steps` and `choices`.
 * @typedef {object} Lesson
 * @property {Record<string, string>} method Its lines of pseudocode, in order. A phone has room
 *   for 40 characters.
 * @property {(instance: Instance, reply: Explained) => Frame[]} frames
 * @property {(instance: Instance, statement: string) => string} [rules] The statement, put right
 *   for a visitor's own grid.
 */

export {};
