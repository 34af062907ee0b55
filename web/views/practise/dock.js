// Keeps feedback and what it marks on the screen together. On a phone, the dock that holds the
// feedback sticks to the foot of the screen, over whatever scrolls behind it.
import { byId } from "../../dom.js";

const MARKED = ":is(.witness, .spare, [class*='hint-'])";

/** What feedback may point to. If not all of it fits on the screen, the later wins. */
const TARGETS = ["#feedback", ".hinted", `.tiles:has(${MARKED})`, `.tiles ${MARKED}`];

export class Dock {
  #view;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.#view = view;
    new ResizeObserver(() => this.#measure()).observe(byId("dock"));
  }

  #measure() {
    this.#view.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
  }

  /** Scrolls no further than it must. */
  reveal() {
    this.#measure();
    const parts = TARGETS.flatMap((selector) => [...this.#view.querySelectorAll(selector)]);
    for (const part of parts) part.scrollIntoView({ block: "nearest" });
  }
}
