// The words beside the picture: a step's caption, the method as pseudocode, and a glossary.
import { byId, html, setAttributes } from "../../dom.js";
import { unbroken } from "../../words.js";

/** @typedef {import("../../problems/lesson.js").Frame} Frame */

/** @param {import("../../problems/lesson.js").Term} term */
const definition = ([name, meaning]) => html("p", {}, html("dfn", {}, name), ` ${meaning}`);

export class Notes {
  #caption = byId("caption");
  #listing = html("ol", { id: "method", class: "method", "aria-label": "The method" });
  #glossary = html("details", { id: "glossary", class: "ruled" });
  /** @type {Record<string, string>} */
  #method = {};

  constructor() {
    this.#caption.after(this.#listing);
    byId("outline").after(this.#glossary);
  }

  /**
   * @param {Record<string, string>} method
   * @param {Frame[]} frames
   */
  setLesson(method, frames) {
    this.#method = method;
    this.#caption.replaceChildren();
    this.#listing.replaceChildren(...Object.values(method).map((text) => html("li", {}, text)));
    const terms = new Map(frames.flatMap((frame) => frame.terms ?? []));
    this.#glossary.hidden = terms.size === 0;
    this.#glossary.replaceChildren(
      html("summary", {}, "The words of this lesson"),
      ...[...terms].map(definition),
    );
  }

  /**
   * @param {Frame} frame
   * @param {string} count Such as "Step 2 of 9".
   * @param {string} given What the instance has beside its grid.
   */
  show({ title, terms = [], detail, line }, count, given) {
    this.#caption.replaceChildren(
      html("p", { class: "eyebrow" }, count, html("span", {}, given)),
      html("h3", {}, title),
      // Where the method is off the screen, and for a screen reader, this stands in for it.
      line ? html("p", { class: "present-line" }, this.#method[line].trim()) : "",
      ...terms.map(definition),
      html("p", {}, unbroken(detail)),
    );
    Object.keys(this.#method).forEach((key, i) =>
      setAttributes(this.#listing.children[i], {
        "aria-current": key === line ? "step" : undefined,
      }),
    );
  }
}
