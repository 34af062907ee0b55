// A text area for code, with line numbers and indentation.
import { html } from "../dom.js";

const INDENT = "    ";
const HELP = "Tab indents. To leave the editor, press Escape and then Tab.";

/**
 * @typedef {object} Handlers
 * @property {(text: string) => void} onEdit
 * @property {() => void} onRun Ctrl+Enter was pressed.
 */

export class Editor {
  #numbers = html("div", { class: "line-numbers", "aria-hidden": "true" });
  #area = html("textarea", {
    id: "source",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    "aria-label": "Your code",
    "aria-describedby": "editor-help",
  });
  /** Tab moves on after Escape, and also if Tab led here and nothing has been pressed since. */
  #tabMovesOn = false;

  /**
   * @param {HTMLElement} host
   * @param {Handlers} handlers
   */
  constructor(host, { onEdit, onRun }) {
    const area = this.#area;
    host.replaceChildren(
      html("div", { class: "editor" }, this.#numbers, area),
      html("p", { id: "editor-help", class: "aside keys" }, HELP),
    );
    area.addEventListener("scroll", () => (this.#numbers.scrollTop = area.scrollTop));
    area.addEventListener("pointerdown", () => (this.#tabMovesOn = false));
    area.addEventListener("input", () => {
      this.#number();
      onEdit(area.value);
    });
    document.addEventListener("keydown", (event) => {
      const { target, key, ctrlKey, metaKey, altKey, isComposing } = event;
      if (key === "Shift" || (target === area && key === "Tab" && this.#tabMovesOn)) return;
      this.#tabMovesOn = key === (target === area ? "Escape" : "Tab");
      if (target !== area || area.readOnly || isComposing) return;
      if ((ctrlKey || metaKey) && key === "Enter") onRun();
      else if (ctrlKey || metaKey || altKey || !this.#indentFor(event)) return;
      event.preventDefault();
    });
  }

  /** @returns {string | undefined} Nothing, while there is no code to edit. */
  get value() {
    return this.#area.readOnly ? undefined : this.#area.value;
  }

  set value(text) {
    this.#area.readOnly = text === undefined;
    if (text === this.#area.value) return;
    this.#area.value = text ?? "";
    this.#number();
  }

  /** @param {number} [line] It stays marked until the code changes. */
  markLine(line) {
    [...this.#numbers.children].forEach((number, i) =>
      number.classList.toggle("at-fault", i + 1 === line),
    );
  }

  /** @param {number} line */
  goToLine(line) {
    const area = this.#area;
    const lines = area.value.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    area.focus();
    area.setSelectionRange(end - lines[lines.length - 1].trimStart().length, end);
    area.scrollTop = line * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
    area.scrollIntoView({ block: "nearest" });
  }

  #number() {
    const numbers = this.#numbers;
    const count = this.#area.value.split("\n").length;
    let shown = numbers.childElementCount;
    for (; shown > count; shown--) numbers.lastChild?.remove();
    while (shown < count) numbers.append(html("div", {}, String(++shown)));
    numbers.querySelector(".at-fault")?.classList.remove("at-fault");
    numbers.scrollTop = this.#area.scrollTop;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one that changes the indentation.
   */
  #indentFor({ key, shiftKey }) {
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    const lineStart = value.slice(0, start).lastIndexOf("\n") + 1;
    const before = value.slice(lineStart, start);
    const [margin] = /^[ \t]*/.exec(before) ?? [""];
    const isAfterIndent = start === end && margin === before && before.endsWith(INDENT);
    if (key === "Tab" && (shiftKey || start < end)) {
      this.#shiftLines(lineStart, shiftKey);
    } else if (key === "Tab") {
      this.#replace(start, end, INDENT.slice(before.length % INDENT.length));
    } else if (key === "Enter") {
      this.#replace(start, end, `\n${margin}${/[{[(:]\s*$/.test(before) ? INDENT : ""}`);
    } else if (isAfterIndent && (key === "}" || key === "Backspace")) {
      this.#replace(start - INDENT.length, end, key === "}" ? key : "");
    } else {
      return false;
    }
    return true;
  }

  /**
   * Indents the selected lines by one more step, or by one less.
   * @param {number} from Where the first of them starts.
   * @param {boolean} isOutward
   */
  #shiftLines(from, isOutward) {
    const { value, selectionStart: start, selectionEnd: end } = this.#area;
    const to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
    const lines = value.slice(from, to);
    const shifted = isOutward
      ? lines.replace(/^( {1,4}|\t)/gm, "")
      : lines.replace(/^(?=.)/gm, INDENT);
    if (shifted === lines) return;
    this.#replace(from, to, shifted);
    const caret = Math.max(from, start + shifted.length - lines.length);
    if (start === end) this.#area.setSelectionRange(caret, caret);
    else this.#area.setSelectionRange(from, from + shifted.length);
  }

  /**
   * Only `execCommand` makes an edit that the browser's own Undo can take back.
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #replace(start, end, text) {
    this.#area.setSelectionRange(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
