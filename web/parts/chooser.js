// The controls that take another exercise: a difficulty, and a new seed.
import { drawSeed } from "../address.js";
import { button, html } from "../dom.js";

const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };

/**
 * @param {HTMLElement} host
 * @param {string} label That of the button for a new seed.
 * @param {import("../main.js").App["go"]} go
 * @returns {(difficulty?: string) => void} Shows which is chosen, if any.
 */
export function chooser(host, label, go) {
  const choices = Object.entries(DIFFICULTIES).map(([difficulty, name]) => {
    const input = html("input", { type: "radio", name: host.id, value: difficulty });
    input.addEventListener("change", () => go({ difficulty, own: {} }));
    return html("label", {}, input, name);
  });
  const legend = html("legend", { class: "unseen" }, "Difficulty");
  host.replaceChildren(
    html("fieldset", { class: "segments" }, legend, ...choices),
    button(label, () => go({ seed: drawSeed(), own: {} })),
  );
  return (difficulty) => {
    for (const input of host.querySelectorAll("input")) input.checked = input.value === difficulty;
  };
}
