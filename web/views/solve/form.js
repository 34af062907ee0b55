// The grid and the options that say how to read it, with the errors that belong by them.
import { fieldValue } from "../../api.js";
import { byId, byIdAs, onSubmit } from "../../dom.js";
import { passingButton, setFieldError } from "../../parts/notice.js";
import { advisedOptions, fieldAtFault, isClash, plainWords } from "../../refusals.js";
import { SourceField } from "./source.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/**
 * The label of a button that sets an option.
 * @param {string} name
 * @param {string} value
 */
function fixLabel(name, value) {
  if (name === "mark") return `Choose “${value}”`;
  if (name === "format") return `Read as ${value}`;
  return `The first line is ${value === "true" ? "a header" : "data"}`;
}

export class Form {
  #box = byIdAs("grid", HTMLTextAreaElement);
  /**
   * Each has the name of the API's field that it fills.
   * @type {Record<string, HTMLInputElement | HTMLSelectElement>}
   */
  #controls = {
    format: byIdAs("format", HTMLSelectElement),
    header: byIdAs("header", HTMLSelectElement),
    hole: byIdAs("hole", HTMLSelectElement),
    mark: byIdAs("mark", HTMLInputElement),
    x: byIdAs("x", HTMLInputElement),
  };
  /**
   * The options that were typed since the last solve, and so are meant for the grid to come.
   * @type {Set<string>}
   */
  #fresh = new Set();
  #source;
  #onReady;

  /**
   * @param {() => void} onType Something is being typed.
   * @param {() => void} onReady There is something new to solve.
   */
  constructor(onType, onReady) {
    const { format, header, hole, mark, x } = this.#controls;
    this.#onReady = onReady;
    this.#source = new SourceField(byId("solve"), {
      onType,
      onArrive: onReady,
      // These describe one text, and would silently misread the next.
      onReplace: () => {
        for (const control of [header, mark, x]) {
          if (!this.#fresh.has(control.id)) control.value = "";
        }
      },
    });
    onSubmit("solve-form", onReady);
    for (const select of [format, header, hole]) select.addEventListener("change", onReady);
    for (const input of [mark, x]) {
      input.addEventListener("input", () => {
        this.#fresh.add(input.id);
        onType();
      });
    }
    this.#box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) onReady();
    });
  }

  /** @param {string[]} names The fields of the problem's instance beside `grid`. */
  showOptions(names) {
    for (const id of ["format", "hole", "x"]) byId(`${id}-field`).hidden = !names.includes(id);
  }

  /** @returns {Draft} */
  get draft() {
    const given = Object.values(this.#controls).filter(({ value }) => value.trim());
    const options = Object.fromEntries(given.map(({ id, value }) => [id, value]));
    return { source: this.#source.value, options };
  }

  set draft({ source, options }) {
    this.#source.value = source;
    for (const [id, control] of Object.entries(this.#controls)) control.value = options[id] ?? "";
  }

  /** The options as the API takes them. From now on they belong to the grid in the form. */
  takeOptions() {
    this.#fresh.clear();
    return Object.fromEntries(
      Object.entries(this.draft.options).map(([id, typed = ""]) => [
        id,
        id === "mark" ? typed.trim() : fieldValue(typed),
      ]),
    );
  }

  /**
   * Empties the option that an error says the text has a value for, or has no use for.
   * @param {import("../../api.js").ApiError} error
   * @returns {boolean} Whether there was one.
   */
  giveWay(error) {
    const control = this.#controls[fieldAtFault(error)];
    if (!isClash(error) || !control?.value) return false;
    control.value = "";
    return true;
  }

  clearErrors() {
    for (const control of [this.#box, ...Object.values(this.#controls)]) setFieldError(control);
    byId("fixes").replaceChildren();
  }

  /** @param {import("../../api.js").ApiError} error */
  showError(error) {
    const named = this.#controls[fieldAtFault(error)];
    const words = plainWords(error);
    // If the control is empty, a bad value came from the text.
    if (named?.checkVisibility() && (named.value || error.code === "missing_field")) {
      setFieldError(named, words.replace(/^Mark\b/, "Character"));
    } else {
      setFieldError(this.#box, words);
    }
    const fixes = advisedOptions(error).map(([name, value]) => {
      const fix = () => {
        this.#controls[name].value = value;
        this.#onReady();
      };
      return passingButton(fixLabel(name, value), fix, { class: "button small" });
    });
    byId("fixes").replaceChildren(...fixes);
  }
}
