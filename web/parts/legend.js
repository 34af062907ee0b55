import { html, svg } from "../dom.js";
import { drawShape } from "./shapes.js";

/** The part of two tiles, side by side, that each shape fills. */
const CROPS = {
  plank: "0.95 0.1 1.05 0.8",
  pair: "0 0 2 1",
  "new-pair": "0 0 2 1",
  arrow: "0.6 0.25 0.8 0.5",
  "dashed-arrow": "0.6 0.25 0.8 0.5",
};

/** @param {import("../scene.js").LegendItem} item */
function swatch({ shape, styles = [] }) {
  if (!shape) return html("span", { class: `tile ${styles.join(" ")}`, "aria-hidden": "true" });
  const viewBox = CROPS[shape];
  const sample = drawShape({ kind: shape, from: [-1, -1], to: [-1, 0] });
  return svg("svg", { viewBox, "aria-hidden": "true" }, sample);
}

/** @param {import("../scene.js").LegendItem[]} items */
export function legend(items) {
  const entries = items.map((item) => html("li", {}, swatch(item), item.meaning));
  return html("ul", { class: "legend", "aria-label": "Legend" }, ...entries);
}
