// Stands in the box's place for a file, and says whatever keeps it from being the file on disk.
import { byId, byIdAs, html } from "../../dom.js";
import { notice, passingButton } from "../../parts/notice.js";

/**
 * @typedef {import("./grid-file.js").GridFile} GridFile
 * @typedef {import("./grid-file.js").Fault} Fault
 */

/** @type {Record<Fault, [title: string, detail: string]>} */
const FAULTS = {
  missing: [
    "This file was not kept",
    "The browser no longer has it. Choose it again, or press Undo for the grid before it.",
  ],
  unreadable: ["This file cannot be read", "It may be a folder, or you may not be allowed to."],
  changed: [
    "The file has changed on disk",
    "It was edited or moved after you chose it. The page can read it only if you choose it again.",
  ],
};

const SMALL = { class: "button small" };

export class FileCard {
  #card = byId("file-card");
  #save = byIdAs("file-save", HTMLAnchorElement);
  #state = html("div", { id: "file-state", role: "status" });
  #unkept = html("div", { id: "files-not-kept", role: "status" });
  #onChoose;
  #onSolve;

  /**
   * @param {() => void} onChoose
   * @param {() => void} onSolve
   */
  constructor(onChoose, onSolve) {
    this.#onChoose = onChoose;
    this.#onSolve = onSolve;
    this.#card.after(this.#state, this.#unkept);
  }

  /** @param {GridFile} [file] Without one, the card is hidden. */
  show(file) {
    this.#card.hidden = !file;
    this.#state.replaceChildren();
    this.#unkept.replaceChildren();
    URL.revokeObjectURL(this.#save.href);
    if (!file) return;
    byId("file-name").textContent = file.name;
    byId("file-size").textContent = `${Math.ceil(file.stub.size / 1000).toLocaleString("en")} kB`;
    this.#save.hidden = !file.content;
    if (file.content) this.#save.href = URL.createObjectURL(file.content);
    this.#save.download = file.name;
  }

  /**
   * @param {GridFile} file
   * @param {Fault} [fault]
   */
  showState(file, fault) {
    const buttons = html("div", { class: "row" });
    buttons.append(passingButton("Choose it again", this.#onChoose, SMALL));
    if (fault === "changed" && file.hasCopy) {
      const solveCopy = () => {
        file.settleForCopy();
        this.#onSolve();
      };
      buttons.append(passingButton("Solve the old copy", solveCopy, SMALL));
    }
    if (fault) {
      this.#state.replaceChildren(notice("bad", ...FAULTS[fault], buttons));
    } else if (file.isOldCopy) {
      const time = new Date(file.stub.modified).toLocaleString("en-GB", {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const detail = `It is the file as of ${time}. If you have changed it since, choose it again.`;
      this.#state.replaceChildren(notice("near", "This is a saved copy", detail, buttons));
    } else {
      this.#state.replaceChildren();
    }
  }

  /** @param {GridFile[]} files All that Undo goes through. */
  showNotKept(files) {
    const reasons = files.flatMap(({ name, whyNotKept }) =>
      whyNotKept ? [`${name}: ${whyNotKept}.`] : [],
    );
    if (reasons.length === 0 || this.#card.hidden) return this.#unkept.replaceChildren();
    this.#unkept.replaceChildren(notice("near", "Will be lost in a reload", ...new Set(reasons)));
  }
}
