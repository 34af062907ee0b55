// The form's grid: text in the box, or else a file that is too large for it or is not text.
import { byId, byIdAs, onClick } from "../../dom.js";
import { FileCard } from "./file-card.js";
import { GridFile } from "./grid-file.js";

/** @typedef {import("./drafts.js").Draft["source"]} Source */

/** More than this is slow to edit, and too much for a command line. */
const LARGEST_TEXT = 32_768;

/**
 * @param {File} file
 * @returns {Promise<Source>} Its text, if that belongs in the box.
 */
async function open(file) {
  const copied = await GridFile.fromDisk(file);
  if (file.size > LARGEST_TEXT || !copied.content) return copied;
  try {
    const bytes = await copied.content.arrayBuffer();
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? copied : text;
  } catch {
    return copied; // The API reads UTF-16, and says what anything else is.
  }
}

export class SourceField {
  #box = byIdAs("grid", HTMLTextAreaElement);
  #card;
  /** @type {GridFile | undefined} */
  #file;
  /**
   * A text that grew too long by typing stays in the box, but is saved as this file.
   * @type {GridFile | undefined}
   */
  #overflow;
  /** The name of the file that the grid came from, if it came from one. */
  #fileName = "";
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
      // The same file, mended, is read with the same options.
      if (file.name !== this.#fileName) onReplace();
      this.value = source;
      this.#fileName = file.name;
      onArrive();
    };

    this.#box.addEventListener("beforeinput", () => {
      const { value, selectionStart, selectionEnd } = this.#box;
      if ((value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) return;
      this.#fileName = "";
      onReplace();
    });
    this.#box.addEventListener("input", (event) => {
      this.#version++;
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      const { value } = this.#box;
      this.#overflow = value.length > LARGEST_TEXT ? GridFile.ofText(value) : undefined;
      if (isPaste && this.#overflow) this.#moveToFile(value);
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
    this.#card = new FileCard(() => picker.click(), onArrive);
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
    return this.#file ?? this.#overflow ?? this.#box.value;
  }

  set value(source) {
    const isLong = typeof source === "string" && source.length > LARGEST_TEXT;
    const held = isLong ? GridFile.ofText(source) : source;
    this.#version++;
    this.#file = held instanceof GridFile ? held : undefined;
    this.#overflow = undefined;
    this.#fileName = this.#file?.name ?? "";
    this.#box.value = typeof held === "string" ? held : "";
    this.#box.hidden = !!this.#file;
    this.#card.show(this.#file);
  }

  /**
   * @returns {Promise<import("./request.js").Body | undefined>} What to solve. It is nothing if the
   *   file is gone or has changed, which the card then says.
   */
  async read() {
    const file = this.#file;
    if (!file) return this.#box.value;
    const fault = await file.fault();
    if (file === this.#file) this.#card.showState(file, fault);
    return fault ? undefined : file.content;
  }

  /** @param {GridFile[]} files */
  showNotKept(files) {
    this.#card.showNotKept(files);
  }
}
