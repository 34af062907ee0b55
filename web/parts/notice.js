// Verdicts, hints and errors, in words.
import { button, html, setAttributes } from "../dom.js";
import { sentence, unbroken } from "../words.js";

/**
 * @param {"good" | "bad" | "near" | "tip"} tone It picks an icon as well as a colour.
 * @param {string} title
 * @param {(Node | string)[]} parts Each string is a paragraph.
 */
export function notice(tone, title, ...parts) {
  return html(
    "div",
    { class: `notice ${tone}` },
    html("strong", {}, title),
    ...parts.map((part) => (typeof part === "string" ? html("p", {}, unbroken(part)) : part)),
  );
}

/**
 * @param {import("../api.js").ApiError} error
 * @param {() => void} retry
 */
export function failure(error, retry) {
  const title = error.status === 401 ? "This needs a key" : "That did not work";
  const label = error.status === 401 ? "Enter a key" : "Try again";
  return notice("bad", title, sentence(error.message), button(label, retry));
}

/**
 * Shows an error by a control, in the element whose id is the control's plus "-error".
 * @param {HTMLElement} control
 * @param {string} [message] Without one, the error is cleared.
 */
export function setFieldError(control, message) {
  setAttributes(control, { "aria-invalid": message && "true" });
  const place = document.getElementById(`${control.id}-error`);
  place?.replaceChildren(message ? sentence(message) : "");
}
