// The same scene as a bipartite graph: rows above, columns below, and an edge for each hole.
import { html, svg } from "../../dom.js";

const EDGE_STYLES = ["newly-paired", "unpaired", "paired", "hole"];
const CAPTION = "The same floor, with each hole as a stroke from its row to its column.";

/**
 * @param {number} index
 * @param {number} count
 */
const across = (index, count) => `${(100 * (index + 0.5)) / count}%`;

/** @param {import("../../scene.js").Scene} scene */
export function graphFigure(scene) {
  const edges = scene.cells.flatMap(([row, col]) => {
    const style = EDGE_STYLES.find((name) => scene.at([row, col]).styles.includes(name));
    const [x1, x2] = [across(row, scene.rows), across(col, scene.cols)];
    return style ? [svg("line", { class: `edge-${style}`, x1, y1: 0, x2, y2: "100%" })] : [];
  });
  /**
   * @param {number} length
   * @param {(index: number) => import("../../scene.js").Place} head
   */
  const side = (length, head) => {
    const tiles = Array.from({ length }, (_, index) => scene.at(head(index)));
    const nodes = tiles.map(({ styles, text }) =>
      html("span", { class: `tile ${styles.join(" ")}` }, text),
    );
    return html("div", { class: "nodes" }, ...nodes);
  };
  const diagram = html(
    "div",
    { class: "graph", role: "img", "aria-label": "Rows above, columns below" },
    html("small", {}, "Rows"),
    side(scene.rows, (row) => [row, -1]),
    svg("svg", {}, ...edges),
    html("small", {}, "Columns"),
    side(scene.cols, (col) => [-1, col]),
  );
  const hasPair = edges.some(({ classList }) => !classList.contains("edge-hole"));
  const caption = hasPair ? `${CAPTION} A thick one is a pair.` : CAPTION;
  return html("figure", { class: "figure" }, diagram, html("figcaption", {}, caption));
}
