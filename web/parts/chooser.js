// The controls that choose what is shown: a row of choices, and that of an exercise.
import { DIFFICULTIES, drawSeed } from "../address.js";
import { button, html } from "../dom.js";

/**
 * Adds a row of choices, of which one is on.
 * @param {HTMLElement} host
 * @param {string} label
 * @param {Record<string, string>} names By value.
 * @param {(value: string) => void} onChoose
 * @returns {(value?: string) => void} Shows which is chosen, if any.
 */
export function segments(host, label, names, onChoose) {
  const choices = Object.entries(names).map(([value, name]) => {
    const input = html("input", { type: "radio", name: host.id, value });
    input.addEventListener("change", () => onChoose(value));
    return html("label", {}, input, name);
  });
  const legend = html("legend", { class: "unseen" }, label);
  host.prepend(html("fieldset", { class: "segments" }, legend, ...choices));
  return (value) => {
    for (const input of host.querySelectorAll("input")) input.checked = input.value === value;
  };
}

/**
 * The controls that take another exercise: a difficulty, and a new seed.
 * @param {HTMLElement} host
 * @param {string} label That of the button for a new seed.
 * @param {import("../main.js").App["go"]} go
 */
export function chooser(host, label, go) {
  host.replaceChildren(button(label, () => go({ seed: drawSeed(), own: {} })));
  return segments(host, "Difficulty", DIFFICULTIES, (difficulty) => go({ difficulty, own: {} }));
}
