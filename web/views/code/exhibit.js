// The test that a learner's code failed: its grid with a best solution, and the known mistakes that
// give the learner's number.
import { fieldValue } from "../../api.js";
import { byId, html, onClick } from "../../dom.js";
import { Latest } from "../../latest.js";
import { BitmapView } from "../../parts/bitmap/index.js";
import { Board } from "../../parts/board.js";
import { download } from "../../parts/download.js";
import { failure, remark } from "../../parts/notice.js";
import { fitsBitmap, fitsTiles } from "../../parts/sizes.js";
import { PROBLEMS } from "../../problems/index.js";
import { argumentsJson } from "./judge.js";

/**
 * @typedef {import("../../api.js").Instance} Instance
 * @typedef {import("./judge.js").Failure} Failure
 */

export class Exhibit {
  #api;
  #element = byId("exhibit");
  #host = byId("exhibit-board");
  #board = new Board(this.#host);
  #bitmap = new BitmapView(this.#host);
  #request = new Latest((busy) => (this.#element.ariaBusy = String(busy)));
  /** @type {{ problem: string, instance: Instance, test: Failure["test"] } | undefined} */
  #shown;

  /**
   * @param {import("../../api.js").Api} api
   * @param {(instance: Instance) => void} explain
   */
  constructor(api, explain) {
    this.#api = api;
    onClick("exhibit-explain", () => this.#shown && explain(this.#shown.instance));
    onClick("exhibit-save", () => {
      if (this.#shown) download(`${this.#shown.test.name}.txt`, this.#shown.test.input);
    });
  }

  clear() {
    this.#request.cancel();
    this.#shown = undefined;
    this.#element.hidden = true;
    for (const id of ["exhibit-board", "exhibit-mistakes"]) byId(id).replaceChildren();
  }

  /**
   * @param {import("../../api.js").Entry} entry
   * @param {Failure} failed
   */
  show({ id: problem, limits }, { test, outcome }) {
    const [grid, x] = JSON.parse(argumentsJson(test));
    const [rows, cols] = [grid.length, grid[0].length];
    const canExplain = rows * cols <= limits.max_cells_for_steps;
    this.#shown = { problem, instance: { grid, x }, test };
    this.#element.hidden = false;
    byId("exhibit-title").textContent = `The test: ${rows} × ${cols}${x ? `, x = ${x}` : ""}`;
    byId("exhibit-purpose").textContent =
      test.purpose + (fitsBitmap(rows, cols) ? " It is drawn with its solution." : "");
    byId("exhibit-explain").hidden = !canExplain;
    byId("exhibit-too-large").hidden = canExplain;
    this.#load(outcome.kind === "returned" ? fieldValue(outcome.message ?? "") : undefined);
  }

  /** @param {unknown} answer What the code returned, if anything. */
  #load(answer) {
    if (!this.#shown) return;
    const { problem, instance } = this.#shown;
    const { own } = PROBLEMS[problem];
    const api = this.#api;
    byId("exhibit-mistakes").replaceChildren();
    this.#request.run(
      async (signal) => {
        const include = [...own.include, "grid"];
        this.#draw(own, instance, await api.solve(problem, { ...instance, include }, signal));
        if (typeof answer !== "number") return [];
        return (await api.check(problem, { ...instance, answer }, signal)).mistakes;
      },
      (mistakes) =>
        byId("exhibit-mistakes").append(
          ...mistakes.map(({ detail }) => remark("A possible cause", detail)),
        ),
      (error) => byId("exhibit-mistakes").append(failure(error, () => this.#load(answer))),
    );
  }

  /**
   * @param {import("../../problems/index.js").Own<unknown>} own
   * @param {Instance} instance
   * @param {unknown} reply
   */
  #draw(own, instance, reply) {
    const [rows, cols] = [instance.grid.length, instance.grid[0].length];
    if (fitsTiles(rows, cols)) this.#board.show(own.scene(instance, reply));
    else if (fitsBitmap(rows, cols)) this.#bitmap.show(own.bitmap(reply));
    else
      this.#host.replaceChildren(
        html("p", { class: "placeholder" }, "This grid is too long to draw."),
      );
  }
}
