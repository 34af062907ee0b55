// The Markdown that the contract uses: paragraphs, headings, lists, tables and code spans.
import { html } from "../dom.js";

/** @param {string} text */
function inline(text) {
  return text.split("`").map((part, i) => (i % 2 ? html("code", {}, part) : part));
}

/** @param {string} block */
function table(block) {
  const [head, , ...body] = block.split("\n").map((line) => line.split("|").slice(1, -1));
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} cells
   */
  const row = (tag, cells) =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, ...inline(cell))));
  return html("table", {}, row("th", head), ...body.map((cells) => row("td", cells)));
}

/** @param {string} block */
function element(block) {
  if (block.startsWith("#")) return html("h3", {}, ...inline(block.replace(/^#+ */, "")));
  if (block.startsWith("|")) return table(block);
  if (!block.startsWith("- ")) return html("p", {}, ...inline(block));
  const items = block.split(/^- /m).slice(1);
  return html("ul", {}, ...items.map((item) => html("li", {}, ...inline(item))));
}

export function markdown(text = "") {
  const blocks = text.trim().split(/\n{2,}/);
  return html("div", { class: "prose" }, ...blocks.filter(Boolean).map(element));
}
