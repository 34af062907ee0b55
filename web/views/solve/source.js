// The form's grid: text in the box, or else a file that is too large for it or is not text.
import { byId, byIdAs, onClick } from "../../dom.js";

/** @typedef {import("./request.js").Source} Source */

/** More than this is slow to edit, and too much for a command line. */
const LARGEST_TEXT = 32_768;

/**
 * @param {File} file
 * @returns {Promise<Source>} Its text, if that belongs in the box.
 */
async function open(file) {
  if (file.size > LARGEST_TEXT) return file;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return text.includes("\0") ? file : text;
  } catch {
    return file; // The API reads UTF-16, and says what anything else is.
  }
}

export class SourceField {
  #box = byIdAs("grid", HTMLTextAreaElement);
  #save = byIdAs("file-save", HTMLAnchorElement);
  /** @type {File | undefined} */
  #file;
  /** Counts changes, so that a file which opens late does not replace a newer grid. */
  #version = 0;

  /**
   * @param {HTMLElement} dropZone
   * @param {object} handlers
   * @param {() => void} handlers.onType The text is being edited.
   * @param {() => void} handlers.onArrive Something was pasted, dropped or chosen.
   * @param {() => void} handlers.onReplace Comes first, if nothing of the last grid will be left.
   */
  constructor(dropZone, { onType, onArrive, onReplace }) {
    /** @param {File | undefined} file */
    const take = async (file) => {
      if (!file) return;
      const version = ++this.#version;
      const source = await open(file);
      if (version !== this.#version) return;
      onReplace();
      this.value = source;
      onArrive();
    };

    this.#box.addEventListener("beforeinput", () => {
      const { value, selectionStart, selectionEnd } = this.#box;
      if (!(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) onReplace();
    });
    this.#box.addEventListener("input", (event) => {
      this.#version++;
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      if (isPaste && this.#box.value.length > LARGEST_TEXT) this.#moveToFile(this.#box.value);
      (isPaste ? onArrive : onType)();
    });
    this.#box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= LARGEST_TEXT) return;
      event.preventDefault();
      onReplace();
      this.#moveToFile(text);
      onArrive();
    });

    const picker = byIdAs("file", HTMLInputElement);
    onClick("file-choose", () => picker.click());
    picker.addEventListener("change", () => {
      take(picker.files?.[0]);
      picker.value = "";
    });
    onClick("file-remove", () => {
      this.value = "";
      this.#box.focus();
      onType();
    });

    dropZone.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      dropZone.classList.add("dropping");
    });
    dropZone.addEventListener("dragleave", () => dropZone.classList.remove("dropping"));
    dropZone.addEventListener("drop", (event) => {
      dropZone.classList.remove("dropping");
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      take(event.dataTransfer.files[0]);
    });
  }

  /** @param {string} text Too long for the box, which is hidden and must hand on the focus. */
  #moveToFile(text) {
    this.value = text;
    byId("file-remove").focus();
  }

  /** @returns {Source} */
  get value() {
    return this.#file ?? this.#box.value;
  }

  set value(source) {
    const isLong = typeof source === "string" && source.length > LARGEST_TEXT;
    const held = isLong ? new File([source], "grid.txt") : source;
    this.#version++;
    this.#file = held instanceof File ? held : undefined;
    this.#box.value = typeof held === "string" ? held : "";
    this.#box.hidden = !!this.#file;
    byId("file-card").hidden = !this.#file;
    URL.revokeObjectURL(this.#save.href);
    if (!this.#file) return;
    const { name, size } = this.#file;
    byId("file-name").textContent = name;
    byId("file-size").textContent = `${Math.ceil(size / 1000).toLocaleString("en")} kB`;
    this.#save.href = URL.createObjectURL(this.#file);
    this.#save.download = name;
  }
}
