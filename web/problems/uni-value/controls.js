// For a target that is in no cell, and for saying that there is none.
import { button, html } from "../../dom.js";

/**
 * A target; null for "impossible"; undefined before any choice.
 * @typedef {number | null | undefined} Attempt
 */

/**
 * @param {import("../../api.js").Instance} instance
 * @param {import("../index.js").Change<Attempt>} change
 * @returns {import("../index.js").Controls<Attempt>}
 */
export function targetControls({ grid, x = 1 }, change) {
  const first = grid[0][0];
  /** @type {Attempt} */
  let current;

  /**
   * Like a number field's arrows, it lands on a whole step.
   * @param {1 | -1} direction
   */
  function step(direction) {
    if (typeof current !== "number") return change(first);
    const steps = (direction > 0 ? Math.floor : Math.ceil)((current - first) / x) + direction;
    change(first + steps * x);
  }

  const input = html("input", { id: "target", type: "number", step: "any", autocomplete: "off" });
  const typed = () => (input.value ? input.valueAsNumber : undefined);
  let keystrokes = Symbol();
  input.addEventListener("input", () => change(typed(), keystrokes));
  input.addEventListener("change", () => (keystrokes = Symbol()));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  });
  input.setAttribute("aria-describedby", "target-error");

  /** Each is named after the hint that points to it. */
  const controls = {
    lower: button(`−${x}`, () => step(-1), { "aria-label": `−${x}: lower the target` }),
    choose: input,
    raise: button(`+${x}`, () => step(1), { "aria-label": `+${x}: raise the target` }),
    impossible: button("Impossible", () => change(current === null ? undefined : null)),
  };
  return {
    element: html(
      "div",
      { class: "field" },
      html("label", { for: "target" }, "Target"),
      html("div", { class: "row target-row" }, ...Object.values(controls)),
      html("p", { id: "target-error", class: "error", role: "alert" }),
    ),
    update(attempt, hintAction) {
      current = attempt;
      // What is half typed, such as a lone minus, stays as it is.
      if (typed() !== (attempt ?? undefined)) input.value = String(attempt ?? "");
      controls.impossible.ariaPressed = String(attempt === null);
      for (const [action, control] of Object.entries(controls)) {
        control.classList.toggle("hinted", action === hintAction);
      }
    },
  };
}
