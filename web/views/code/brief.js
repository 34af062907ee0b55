// What stands round the editor: the problem's statement and limits, the command that judges a
// file, and the solutions.
import { byId, byIdAs, html } from "../../dom.js";
import { copyOnClick } from "../../parts/copy.js";
import { quoted } from "../../shell.js";
import { unbroken } from "../../words.js";

/**
 * @typedef {import("../../api.js").Entry} Entry
 * @typedef {import("../../api.js").Kit} Kit
 */

/** @param {Entry["tests"]["limits"]} limits */
function limitsInWords(limits) {
  const { max_rows, max_cols, max_cells, min_value, max_value, max_x } = Object.fromEntries(
    Object.entries(limits).map(([name, value]) => [name, value.toLocaleString("en")]),
  );
  const isAnyShape = limits.max_rows * limits.max_cols > limits.max_cells;
  const size = isAnyShape ? `${max_cells} cells` : `${max_rows} rows and ${max_cols} columns`;
  const values = max_x && ` Cells are from ${min_value} to ${max_value}, and x from 1 to ${max_x}.`;
  return `A grid has up to ${size}.${values ?? ""}`;
}

/** @param {Entry} entry */
export function showStatement({ title, statement, examples, tests }) {
  const [{ instance, answer, explanation }] = examples;
  const given = Object.entries(instance).map(([name, is]) => `${name} = ${JSON.stringify(is)}`);
  byId("code-title").textContent = title;
  byId("code-statement").textContent = `${statement} ${limitsInWords(tests.limits)}`;
  byId("code-example").replaceChildren(
    "For ",
    html("code", {}, given.join(", ")),
    `, return ${answer}. ${unbroken(explanation)}`,
  );
}

/** @param {Kit} kit */
export const fileNameOf = ({ file_name }) => file_name.replace(/^main/i, "solution");

/**
 * @param {Kit} kit
 * @param {string} seed
 */
export function showCommand(kit, seed) {
  const word = /^\w[\w-]*$/.test(seed) ? seed : quoted(seed);
  byId("judge-line").textContent =
    `gridsolve judge ${kit.problem} ${fileNameOf(kit)} --seed ${word}`;
  byId("code-save").textContent = `Download ${fileNameOf(kit)}`;
}

/** @param {Kit["solutions"][number]} solution */
function listing({ method, cost, level, code }) {
  const copy = html("button", { type: "button", class: "button small" }, "Copy");
  copyOnClick(copy, () => code);
  return html(
    "div",
    { class: "listing" },
    html("div", { class: "row spread" }, html("h3", {}, method), copy),
    html("p", { class: "aside" }, `It takes ${cost}, and reaches ${level}.`),
    html("pre", { tabindex: 0, role: "group", "aria-label": method }, code),
  );
}

/** @param {Kit["solutions"]} solutions They stay folded until the learner asks. */
export function showSolutions(solutions) {
  byIdAs("solutions", HTMLDetailsElement).open = false;
  byId("solution-list").replaceChildren(...solutions.map(listing));
}
