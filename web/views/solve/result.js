// A call and its reply in words: the answer, how the grid was read, and what to copy or download.
import { byId, onClick, setAvailable } from "../../dom.js";
import { copyOnClick } from "../../parts/copy.js";
import { download } from "../../parts/download.js";
import { counted } from "../../words.js";

/**
 * @typedef {import("../../problems/index.js").Solved & { grid?: number[][] | null }} Solved
 *
 * @typedef {object} Solution
 * @property {string} problem
 * @property {import("../../problems/index.js").Own<Solved>} own
 * @property {Solved} reply
 * @property {boolean} isOldCopy Whether the file on disk may have changed since.
 * @property {string} [mark] The character that stands for 1.
 */

const LONGEST_MEMBER = 400;
const CELLS_QUOTED = 8;

/**
 * One member to a line, and only the start of a long one.
 * @param {object} reply
 */
function outline(reply) {
  const members = Object.entries(reply).map(([name, value]) => {
    const json = JSON.stringify(value);
    const shown = json.length > LONGEST_MEMBER ? `${json.slice(0, LONGEST_MEMBER)} …` : json;
    return `  "${name}": ${shown}`;
  });
  return `{\n${members.join(",\n")}\n}`;
}

/**
 * The first row is where a header or a line of sizes would show, if it were taken for cells.
 * @param {Solution} solution
 */
function reading({ own, reply, mark }) {
  const { rows, cols, grid } = reply;
  const given = own.given ? `, with ${own.given(reply)}` : "";
  const size = `Read as ${counted(rows, "row")} and ${counted(cols, "column")}${given}.`;
  const cells = grid?.[0].slice(0, CELLS_QUOTED).join(" ");
  const firstRow = grid && `The first row is ${cells}${cols > CELLS_QUOTED ? " …" : "."}`;
  const marked = mark && `Each “${mark}” is a 1.`;
  return [size, marked, firstRow, own.remark?.(reply)].filter(Boolean).join(" ");
}

/** @param {Solution} solution */
const sizeOf = ({ reply, isOldCopy }) =>
  `${reply.rows} × ${reply.cols}${isOldCopy ? ", from a saved copy" : ""}`;

export class Result {
  #text = "";
  /** @type {Solution | undefined} */
  #solution;

  constructor() {
    copyOnClick(byId("copy-curl"), () => byId("curl").textContent ?? "");
    copyOnClick(byId("copy-reply"), () => this.#text);
    onClick("save-json", () => download(`${this.#solution?.problem}-solution.json`, this.#text));
    onClick("save-csv", () => {
      if (!this.#solution) return;
      const { problem, own, reply } = this.#solution;
      const lines = own.table(reply).map((row) => `${row.join(",")}\n`);
      download(`${problem}-solution.csv`, lines.join(""));
    });
  }

  /** @param {string} command Empty if no call belongs to the form. */
  showCommand(command) {
    byId("curl").textContent = command;
    setAvailable(byId("copy-curl"), !!command);
  }

  /**
   * @param {string} text The reply as it came: a solution, an error, or nothing.
   * @param {Solution} [solution]
   */
  showReply(text, solution) {
    this.#text = text;
    this.#solution = solution;
    byId("reply").textContent = text && outline(solution?.reply ?? JSON.parse(text));
    setAvailable(byId("copy-reply"), !!text);
    for (const id of ["save-json", "save-csv"]) setAvailable(byId(id), !!solution);
    byId("headline").textContent = solution ? solution.own.headline(solution.reply) : "";
    byId("size").textContent = solution ? sizeOf(solution) : "";
    byId("reading").textContent = solution ? reading(solution) : "";
  }
}
