import { html } from "../dom.js";

/**
 * A <details> whose content is built as it first opens, so a schema may contain itself.
 * @param {import("../dom.js").Attributes} attributes
 * @param {(Node | string)[]} summary
 * @param {() => (Node | string)[]} content
 */
export function disclosure(attributes, summary, content) {
  const element = html("details", attributes, html("summary", {}, ...summary));
  element.addEventListener("toggle", () => element.append(...content()), { once: true });
  return element;
}
