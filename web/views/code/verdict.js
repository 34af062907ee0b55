// Says what a run came to, and how its first failure failed.
import { button, html } from "../../dom.js";
import { notice } from "../../parts/notice.js";
import { LEVELS } from "./judge.js";

/**
 * @typedef {import("./judge.js").Failure} Failure
 * @typedef {import("../../api.js").Kit} Kit
 */

/** On a grid of so few cells, even trying every set of them takes no time. */
const FEW_CELLS = 12;

/** @param {import("../../api.js").Test} test */
function isTiny({ input }) {
  const [rows, cols] = input.split(/\s/, 2).map(Number);
  return rows * cols <= FEW_CELLS;
}

/**
 * @param {Failure} failure
 * @param {Kit} kit
 * @returns {string[]} A title, and then paragraphs.
 */
function diagnosis({ test, outcome: { kind, message } }, kit) {
  const stopped = `It was stopped after ${kit.time_limit_ms / 1000} seconds`;
  switch (kind) {
    case "syntax_error":
      return ["Syntax error"];
    case "no_function":
      return ["No function to call", `The code must define ${kit.function_name}.`];
    case "exception":
      return ["Exception"];
    case "stack_overflow":
      return [
        "Stack overflow",
        "If that line spreads an array into a call, as Math.max(...cells) does, use a loop: a " +
          "call takes only so many arguments. Otherwise a recursion goes too deep.",
      ];
    case "deep_recursion":
      return isTiny(test)
        ? ["Stack overflow", "On a grid this small, the recursion probably never ends."]
        : [
            "Stack overflow",
            "Either the recursion never ends, or it goes deeper than the few thousand calls that " +
              "a browser allows. Keep your own stack in an array, or judge the file on your " +
              "machine, where the stack is deep.",
          ];
    case "timeout":
      if (isTiny(test)) return ["Endless loop", `${stopped}, on a grid that should take no time.`];
      return test.level === "correct"
        ? ["Too slow, or an endless loop", `${stopped}. Trying every choice takes too long here.`]
        : ["Too slow", `${stopped}. Unless a loop never ends, this level needs a faster method.`];
    default:
      return message === "undefined"
        ? ["Wrong answer", "The function returned nothing. Is a return missing?"]
        : ["Wrong answer"];
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
const fact = (name, value) => html("p", {}, html("b", {}, `${name}: `), value);

/**
 * Whether the code got as far as looking at the grid.
 * @param {Failure} failure
 */
export const isAboutGrid = ({ outcome }) => !["syntax_error", "no_function"].includes(outcome.kind);

/**
 * @param {Failure} failure
 * @param {Kit} kit
 * @param {(line: number) => void} goToLine
 */
export function failureNotice(failure, kit, goToLine) {
  const { test, outcome } = failure;
  const { kind, message, line, printed } = outcome;
  const [title, ...advice] = diagnosis(failure, kit);
  const reached = LEVELS[LEVELS.indexOf(test.level) - 1];
  const parts = [
    kind !== "returned" && message && html("code", {}, message),
    ...advice,
    line && button(`Go to line ${line}`, () => goToLine(line), { class: "button small" }),
    isAboutGrid(failure) && fact("Expected", test.output.trim()),
    kind === "returned" && fact("Returned", message || "An empty text"),
    printed && fact("Printed", ""),
    printed && html("pre", { tabindex: 0, role: "group", "aria-label": "Printed" }, printed),
    reached && fact("Level reached", reached),
  ];
  // Code that is right, and only misses the last level, is good enough for an interview.
  const tone = reached === "textbook" && kind !== "returned" ? "near" : "bad";
  const heading = line ? `${title} on line ${line}` : title;
  return notice(tone, heading, ...parts.flatMap((part) => part || []));
}

export function stoppedNotice() {
  return notice("tip", "Stopped", "The remaining tests were not run.");
}

export function successNotice() {
  return notice("good", "Accepted", "Your code passed every test, at all three levels.");
}
