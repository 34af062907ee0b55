import { html } from "../dom.js";

let lastUrl = "";

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href: lastUrl, download: name }).click();
}
