// The three levels, and how far a run has come through each.
import { html } from "../../dom.js";
import { LEVELS } from "./judge.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  correct: "Right on small grids and edge cases",
  textbook: "As fast as an interview expects",
  contest: "Fast on the largest grids",
};

/** @param {string} level */
function rung(level) {
  const status = html("span", { class: "aside" });
  const bar = html("progress", { value: 0, "aria-label": `Tests passed at ${level}` });
  const meaning = html("span", { class: "aside" }, MEANINGS[level]);
  const element = html("li", {}, html("strong", {}, level), status, bar, meaning);
  return { element, status, bar };
}

export class Ladder {
  #host;
  #rungs = LEVELS.map(rung);

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.clear();
  }

  clear() {
    this.#rungs = LEVELS.map(rung);
    this.#host.replaceChildren(...this.#rungs.map(({ element }) => element));
  }

  /** @param {import("./judge.js").Tally} tally */
  show({ level, passed, count, slowestMs }) {
    const { element, status, bar } = this.#rungs[LEVELS.indexOf(level)];
    Object.assign(bar, { max: count, value: passed });
    element.classList.toggle("passed", passed === count);
    status.textContent =
      passed === count
        ? `Passed all ${count}, the slowest in ${Math.ceil(slowestMs)} ms`
        : `Passed ${passed} of ${count}`;
  }

  /** @param {string} level */
  fail(level) {
    const { element, status, bar } = this.#rungs[LEVELS.indexOf(level)];
    element.classList.add("failed");
    status.textContent = `Failed test ${bar.value + 1} of ${bar.max}`;
  }
}
