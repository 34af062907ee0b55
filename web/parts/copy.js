import { html, onPress } from "../dom.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP on any host but localhost has no navigator.clipboard.
    const area = document.body.appendChild(html("textarea", { class: "unseen" }, text));
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }
}

/**
 * Makes a button copy text, and say for a moment that it did.
 * @param {HTMLElement} element
 * @param {() => string} text
 */
export function copyOnClick(element, text) {
  const label = element.textContent;
  let timer = 0;
  element.setAttribute("aria-live", "polite");
  onPress(element, async () => {
    element.textContent = (await copy(text())) ? "Copied" : "Could not copy";
    element.focus();
    clearTimeout(timer);
    timer = setTimeout(() => (element.textContent = label), 2000);
  });
}
