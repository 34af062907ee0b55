// What a problem gives the Explain view. This file holds only types.

/**
 * @typedef {object} Frame One step of a lesson.
 * @property {string} title
 * @property {[name: string, meaning: string]} [term] A sentence that defines a word, in two parts.
 * @property {string} detail
 * @property {() => import("../scene.js").Scene} scene
 */

/**
 * @template Explained The reply of `solve`, with `steps` and `choices`.
 * @typedef {(instance: import("../api.js").Instance, reply: Explained) => Frame[]} Lesson
 */

export {};
