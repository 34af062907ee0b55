// A step's picture. A grid that is too large for its place scrolls there, and follows the steps.
import { byId } from "../../dom.js";
import { Board } from "../../parts/board.js";
import { fitsTiles } from "../../parts/sizes.js";

/**
 * Brings an element to the middle of a box that scrolls, unless it is well within it. Unlike
 * `scrollIntoView`, this leaves the page where it is.
 * @param {Element | null} box
 * @param {Element | null} element
 */
function follow(box, element) {
  if (!box || !element) return;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  /**
   * @param {"x" | "y"} start
   * @param {"width" | "height"} length
   */
  const shift = (start, length) => {
    const offset = inner[start] + inner[length] / 2 - outer[start] - outer[length] / 2;
    return Math.abs(offset) > outer[length] / 4 ? offset : 0;
  };
  box.scrollBy(shift("x", "width"), shift("y", "height"));
}

export class Picture {
  #host = byId("explain-board");
  #board = new Board(this.#host);

  /** @param {import("../../problems/lesson.js").Frame} frame */
  show({ scene, focus }) {
    const host = this.#host;
    const shown = scene();
    host.classList.toggle("large", !fitsTiles(shown.rows, shown.cols));
    this.#board.show(shown);
    const tile = focus && host.querySelector(`[data-row="${focus[0]}"][data-col="${focus[1]}"]`);
    follow(host.querySelector(".board-scroller"), tile ?? null);
    follow(host.querySelector(".values"), host.querySelector(".values mark"));
  }

  clear() {
    this.#host.replaceChildren();
  }
}
