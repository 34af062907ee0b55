// The grid and the options that say how to read it, with the errors that belong by them.
import { fieldValue } from "../../api.js";
import { byId, byIdAs, html, onSubmit } from "../../dom.js";
import { passingButton, setFieldError } from "../../parts/notice.js";
import { advisedOptions, fieldAtFault, isClash, plainWords } from "../../refusals.js";
import { SourceField } from "./source.js";

/**
 * @typedef {import("./drafts.js").Draft} Draft
 * @typedef {HTMLInputElement | HTMLSelectElement} Control
 */

/** @param {Control} control */
const labelOf = (control) => `“${control.labels?.[0].textContent}”`;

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
   * @type {Record<string, Control>}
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
  /**
   * What became of an option that was set, in words. The `#unused` ones are left out of the call,
   * and the `#cleared` ones belonged to an earlier text.
   * @type {Map<string, string>}
   */
  #unused = new Map();
  /** @type {Map<string, string>} */
  #cleared = new Map();
  #notes = html("p", { id: "option-notes", class: "aside", role: "status" });
  source;
  #onReady;

  /**
   * @param {() => void} onType Something is being typed.
   * @param {() => void} onReady There is something new to solve.
   */
  constructor(onType, onReady) {
    const { format, header, hole, mark, x } = this.#controls;
    this.#onReady = onReady;
    this.source = new SourceField(byId("solve"), {
      onType,
      onArrive: onReady,
      onReplace: () => this.#clearOptions([header, mark, x]),
    });
    byId("x-field").parentElement?.after(this.#notes);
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

  /** @param {Control[]} controls They describe one text, and would silently misread the next. */
  #clearOptions(controls) {
    this.#cleared.clear();
    for (const control of controls) {
      if (!control.value || this.#fresh.has(control.id)) continue;
      const was = control instanceof HTMLSelectElement ? "set" : control.value;
      const note = `${labelOf(control)} was ${was} for the last grid, and has been cleared.`;
      this.#cleared.set(control.id, note);
      control.value = "";
    }
  }

  #showNotes() {
    for (const id of this.#cleared.keys()) if (this.#controls[id].value) this.#cleared.delete(id);
    this.#notes.textContent = [...this.#unused.values(), ...this.#cleared.values()].join(" ");
  }

  /** @param {string[]} names The fields of the problem's instance beside `grid`. */
  showOptions(names) {
    for (const id of ["format", "hole", "x"]) byId(`${id}-field`).hidden = !names.includes(id);
  }

  /** @returns {Draft} */
  get draft() {
    const given = Object.values(this.#controls).filter(({ value }) => value.trim());
    const options = Object.fromEntries(given.map(({ id, value }) => [id, value]));
    return { source: this.source.value, options };
  }

  set draft({ source, options }) {
    this.source.value = source;
    this.#cleared.clear();
    for (const [id, control] of Object.entries(this.#controls)) control.value = options[id] ?? "";
  }

  /** The options as the API takes them. From now on they belong to the grid in the form. */
  takeOptions() {
    this.#fresh.clear();
    const { options } = this.draft;
    // With a format, "A hole is" is hidden. It keeps its value for the next grid of 0s and 1s.
    if (options.format) delete options.hole;
    return Object.fromEntries(
      Object.entries(options)
        .filter(([id]) => !this.#unused.has(id))
        .map(([id, typed = ""]) => [id, id === "mark" ? typed.trim() : fieldValue(typed)]),
    );
  }

  /**
   * Sets aside the option that an error says the text has a value for, or has no use for. Its
   * control stays as it is, and a note says that it was not used.
   * @param {import("../../api.js").ApiError} error
   * @returns {boolean} Whether there was one.
   */
  giveWay(error) {
    const id = fieldAtFault(error);
    const control = this.#controls[id];
    if (!isClash(error) || !control?.value || this.#unused.has(id)) return false;
    const reason =
      error.code === "duplicate_field"
        ? `the text has its own ${id}. To change that, edit the text`
        : "it does not apply to this text";
    this.#unused.set(id, `${labelOf(control)} is not used, since ${reason}.`);
    this.#showNotes();
    return true;
  }

  /** Takes down all that the last call said of the form. */
  clearErrors() {
    for (const control of [this.#box, ...Object.values(this.#controls)]) setFieldError(control);
    byId("fixes").replaceChildren();
    this.#unused.clear();
    this.#showNotes();
  }

  /** @param {import("../../api.js").ApiError} error */
  showError(error) {
    const named = this.#controls[fieldAtFault(error)];
    const words = plainWords(error);
    // If the control is empty or unused, a bad value came from the text.
    const isUsed = named?.value && !this.#unused.has(named.id);
    if (named?.checkVisibility() && (isUsed || error.code === "missing_field")) {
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
