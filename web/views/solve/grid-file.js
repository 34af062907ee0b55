// A grid that is too large for the box, or is not plain text.
//
// A browser lets a page read a file on disk only until that file changes. So the page works on a
// copy, which Undo can always go back to, and watches the original to tell when the copy is stale.

/**
 * @typedef {object} Stub What stands for a file in the saved drafts.
 * @property {number} size
 * @property {number} modified
 * @property {string} [name]
 * @property {string} [id] Older saved work has neither this nor a name.
 *
 * @typedef {"missing" | "unreadable" | "changed"} Fault
 */

/** A larger file is neither copied nor kept. */
export const LARGEST_COPY = 32 * 1024 * 1024;

/** A file on disk that has this name has the type `text/plain`, and the page's own have none. */
const PAGE_FILE_NAME = "grid.txt";

/** @param {File} file */
const stubOf = ({ size, lastModified, name }) => ({
  size,
  modified: lastModified,
  name,
  id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
});

/** @param {File} file */
const firstByte = (file) => file.slice(0, 1).arrayBuffer();

export class GridFile {
  /**
   * Why it will be gone after a reload, if it will.
   * @type {string | undefined}
   */
  whyNotKept;

  /**
   * @param {Stub} stub
   * @param {File} [content] Absent if it could not be read, or was not kept.
   * @param {File} [original] The file on disk, which can be watched only until a reload.
   */
  constructor(stub, content, original) {
    this.stub = stub;
    this.content = content;
    this.original = original;
  }

  /** @param {string} text Pasted or generated. */
  static ofText(text) {
    const content = new File([text], PAGE_FILE_NAME);
    return new GridFile(stubOf(content), content);
  }

  /** @param {File} file Chosen or dropped. */
  static async fromDisk(file) {
    if (file.size > LARGEST_COPY) return new GridFile(stubOf(file), file, file);
    const { name, type, lastModified } = file;
    const copy = await file.arrayBuffer().then(
      (bytes) => new File([bytes], name, { type, lastModified }),
      () => undefined,
    );
    return new GridFile(stubOf(file), copy, file);
  }

  get name() {
    return this.stub.name ?? this.content?.name ?? "An earlier file";
  }

  get hasCopy() {
    return !!this.content && this.content !== this.original;
  }

  /** Whether it is a copy of a file on disk, which may have changed without the page knowing. */
  get isOldCopy() {
    const isThePages = this.name === PAGE_FILE_NAME && !this.content?.type;
    return this.hasCopy && !this.original && !isThePages;
  }

  /** From now on the copy counts, whatever becomes of the original. */
  settleForCopy() {
    this.original = undefined;
  }

  /** @returns {Promise<Fault | undefined>} Why it should not be solved, if it should not. */
  async fault() {
    const { content, original } = this;
    if (!content) return original ? "unreadable" : "missing";
    try {
      await firstByte(original ?? content);
      // Chromium refuses to read a file that has changed. Firefox reads what is there now.
      if (original && this.hasCopy && (await original.text()) !== (await content.text())) {
        return "changed";
      }
      return undefined;
    } catch {
      return original ? "changed" : "missing";
    }
  }

  toJSON() {
    return this.stub;
  }
}
