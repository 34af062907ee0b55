import { html } from "../../dom.js";
import { cellsWhere, numbersScene, showMoves } from "./look.js";
import { numberLine } from "./number-line.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 * @typedef {import("../../api.js").Instance} Instance
 * @typedef {import("../lesson.js").Frame} Frame
 * @typedef {{ min_target: number, max_target: number }} Choices
 * @typedef {{ detail: string } & (
 *   | { kind: "flatten", values: number[], cells: Cell[] }
 *   | { kind: "sort", values: number[], cells: Cell[] }
 *   | { kind: "remainder", remainders: number[], possible: boolean, cells: Cell[] }
 *   | { kind: "median", target: number, index: number, cells: Cell[] }
 *   | { kind: "count", moves: number[][], answer: number }
 * )} Step
 */

const METHOD = {
  flatten: "list all the values",
  sort: "sort them",
  remainder: "return -1 if their remainders differ",
  median: "target = the median of the values",
  count: "return the sum of |value - target| / x",
};

/** @type {Record<string, import("../lesson.js").Term[]>} By the kind of step that defines them. */
const TERMS = {
  flatten: [["The target", "is the value that every cell is to reach. We look for the best one."]],
  remainder: [["The remainder modulo x", "is what is left after dividing by x, from 0 to x - 1."]],
  median: [["The median", "is the middle one of the sorted values. Of two, take the lower."]],
};

/**
 * @param {number[]} values
 * @param {number} [chosen] An index.
 */
function valueList(values, chosen) {
  const items = values.map((value, i) =>
    html("li", {}, i === chosen ? html("mark", {}, String(value)) : String(value)),
  );
  return html("ol", { class: "figure values", tabindex: 0, "aria-label": "Values" }, ...items);
}

/**
 * @param {Instance} instance
 * @param {number[]} values
 * @param {Choices} choices
 * @returns {Frame}
 */
function choicesFrame(instance, values, { min_target: low, max_target: high }) {
  const scene = numbersScene(instance);
  const best = cellsWhere(scene, instance.grid, (value) => low <= value && value <= high);
  if (low === high) scene.mark(best, "always", "Always the target");
  else scene.mark(best, "sometimes", "Sometimes the target");
  scene.figures = [
    low === high
      ? numberLine(values, { flag: { value: low, name: "target" } })
      : numberLine(values, { span: [low, high] }),
  ];
  return {
    title: "See every best target",
    detail:
      low === high
        ? `${low} is the only best target.`
        : `Every target from ${low} to ${high}, in steps of ${instance.x}, is as good.`,
    focus: best[0],
    scene: () => scene,
  };
}

/**
 * @param {Instance} instance
 * @param {{ steps: Step[], choices: Choices | null, target: number | null }} reply
 * @returns {Frame[]}
 */
function frames(instance, { steps, choices, target }) {
  const sorted = steps.find((step) => step.kind === "sort") ?? { values: [], cells: [] };
  const { values } = sorted;
  const flag = target === null ? undefined : { value: target, name: "median" };

  /** @param {Element[]} figures */
  const above = (...figures) => Object.assign(numbersScene(instance), { figures });
  const plain = () => above(numberLine(values), valueList(values));

  const stepFrames = steps.map((step) => {
    const words = { line: step.kind, terms: TERMS[step.kind], detail: step.detail };
    switch (step.kind) {
      case "flatten":
        return { title: "List the values", ...words, scene: () => above(valueList(step.values)) };
      case "sort":
        return { title: "Sort them", ...words, scene: plain };
      case "remainder": {
        const scene = () => {
          const result = plain().mark(step.cells, "witness", "Can never meet");
          sorted.cells.forEach((cell, i) => {
            result.at(cell).note = `r ${step.remainders[i]}`;
            result.at(cell).words.push(`remainder ${step.remainders[i]}`);
          });
          return result.explain({ meaning: "Remainder", styles: ["number", "remainder"] });
        };
        return { title: "Compare the remainders", ...words, focus: step.cells[1], scene };
      }
      case "median": {
        const figures = () => [numberLine(values, { flag }), valueList(values, step.index)];
        const scene = () => above(...figures()).mark(step.cells, "target", "Median");
        return { title: "Take the median", ...words, focus: step.cells[0], scene };
      }
      case "count": {
        const scene = () => showMoves(above(numberLine(values, { flag })), step.moves);
        return { title: "Count the steps", ...words, scene };
      }
      default:
        return { title: "Go on", detail: words.detail, scene: plain };
    }
  });
  return choices ? [...stepFrames, choicesFrame(instance, values, choices)] : stepFrames;
}

export const lesson = { method: METHOD, frames };
