// The API words its errors for a caller with curl. This puts them in the terms of the page.
import { sentence } from "./words.js";

/** @typedef {import("./api.js").ApiError} ApiError */

const TOO_LARGE = "This grid is larger than this server takes.";
const BUSY = "The server is too busy. Give it a moment.";

/** @type {Record<string, string | undefined>} By `code`, or by `code` and field. */
const WORDS = {
  unauthorized: "Ask whoever runs this server for one.",
  rate_limited: BUSY,
  overloaded: BUSY,
  stopping: "The server is shutting down.",
  deadline_exceeded: "The server ran out of time. A smaller grid may work.",
  body_too_large: TOO_LARGE,
  too_many_cells: TOO_LARGE,
  exceeds_memory: TOO_LARGE,
  empty_body: "There is no grid here yet.",
  answer_out_of_range: "The answer has too many digits to be given exactly.",
  "missing_field x": "Enter x, the size of a step.",
  "invalid_value seed": "The seed in this link is too long or not plain text.",
};

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^(line \d+, column \d+) of grid/, "$1"],
  [/whole number from 1 to 9007199254740991/, "positive whole number of up to 15 digits"],
  [/from -9007199254740991 to 9007199254740991/, "of up to 15 digits"],
  [/lie within ±9007199254740991( \(2\^53 - 1\))?/, "have at most 15 digits"],
  [/^the body is not text/, "this is not text"],
  [/^the body/, "the text"],
  [/^include is given twice.*/, "delete include from the text: the page asks for what it shows"],
  [/, as when curl .*|, in the body or in the query/, ""],
  [/, so mark must name the character that is/, ". Choose the one that is"],
  [/\bx in the query/, "x in Step x"],
  [/put hole in the query/, "set “A hole is”"],
];

/** Advice that a visitor cannot follow, or is offered a control for. */
const FOR_CALLERS =
  /header=(true|false)|(mark|format)=|\bcurl\b|--[a-z]|\bquery\b|JSON object|%[0-9A-F]{2}/;

/**
 * Blanks what a message quotes, which is the visitor's own text and no advice.
 * @param {string} message
 */
const withoutQuotes = (message) => message.replace(/"[^"]*"/g, ({ length }) => "_".repeat(length));

/**
 * Cuts a message before each "; ", ". " and ", or ".
 * @param {string} message
 */
function clauses(message) {
  const cuts = [...withoutQuotes(message).matchAll(/; |\. |, or /g)].map(({ index }) => index);
  return [0, ...cuts].map((start, i) => message.slice(start, cuts[i]));
}

/**
 * @param {ApiError} error
 * @param {string} [label] What the page calls the field at fault, if not by the API's name.
 */
export function plainWords({ code, field, message }, label) {
  const known = WORDS[`${code} ${field}`] ?? WORDS[code ?? ""];
  if (known) return known;
  const [cause, ...advice] = clauses(message).map((clause) =>
    REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), clause),
  );
  const useful = advice.filter((clause) => !FOR_CALLERS.test(withoutQuotes(clause)));
  const named = label ? cause.replace(`${field} `, `${label} `) : cause;
  return sentence(named + useful.join(""));
}

/**
 * The values of `header`, `format` and `mark` that an error advises, for the page to offer as buttons.
 * @param {ApiError} error
 */
export function advisedOptions({ message }) {
  const settings = /header=(?:true|false)|format=\w+|mark=(?:(?:%\w\w)+|\S)/g;
  const advice = withoutQuotes(message).matchAll(settings);
  return [...advice].flatMap(([setting]) => [...new URLSearchParams(setting)]);
}

/**
 * The field that an error is about. One from the query has no pointer, but opens the message.
 * @param {ApiError} error
 */
export function fieldAtFault({ field, message }) {
  return /; send only one (\w+)$/.exec(message)?.[1] ?? field ?? message.split(" ")[0];
}

/**
 * Whether the text has a value of its own for that field, or has no use for one.
 * @param {ApiError} error
 */
export function isClash({ code, message }) {
  const needless = /^\w+ (cannot come with|is \S+, but only a grid)/;
  return code === "duplicate_field" || needless.test(withoutQuotes(message));
}

/** @param {ApiError} error */
export function isAboutInput({ status = 0 }) {
  return [400, 413, 415, 422].includes(status);
}
