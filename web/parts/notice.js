// Verdicts, hints and errors, in words.
import { drawSeed } from "../address.js";
import { button, html, setAttributes } from "../dom.js";
import { isAboutInput, plainWords } from "../refusals.js";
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
 * A paragraph that opens with what it is about.
 * @param {string} subject
 * @param {string} words
 */
export function remark(subject, words) {
  return html("p", { class: "remark" }, html("b", {}, `${subject}. `), unbroken(words));
}

/**
 * A button whose action takes it off the page. It first hands the focus to the region round it.
 * @param {string} label
 * @param {() => void} action
 * @param {import("../dom.js").Attributes} [attributes]
 */
export function passingButton(label, action, attributes) {
  const leave = () => {
    const region = element.closest('[tabindex="-1"]');
    if (region instanceof HTMLElement) region.focus({ preventScroll: true });
    action();
  };
  const element = button(label, leave, attributes);
  return element;
}

/**
 * @param {import("../api.js").ApiError} error
 * @param {() => void} retry It is offered unless the same call must fail again.
 * @param {string} [title]
 */
export function failure(error, retry, title = "That did not work") {
  const words = plainWords(error);
  if (error.status === 401) {
    return notice("bad", "This needs a key", words, passingButton("Enter a key", retry));
  }
  if (error.field === "seed") {
    const query = new URLSearchParams(location.search);
    query.set("seed", drawSeed());
    return notice("bad", title, words, html("a", { href: `?${query}` }, "Draw another seed"));
  }
  const again = isAboutInput(error) ? [] : [passingButton("Try again", retry)];
  return notice("bad", title, words, ...again);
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
