// What is drawn across tiles. One unit is one tile, and the heads are row and column 0.
import { svg } from "../dom.js";

/** @typedef {import("../scene.js").Shape} Shape */

/**
 * A ring round two tiles.
 * @param {Shape} shape
 */
function pair({ kind, from, to }) {
  const inset = 0.045;
  return svg("rect", {
    class: `shape ${kind}`,
    x: Math.min(from[1], to[1]) + 1 + inset,
    y: Math.min(from[0], to[0]) + 1 + inset,
    width: Math.abs(from[1] - to[1]) + 1 - 2 * inset,
    height: Math.abs(from[0] - to[0]) + 1 - 2 * inset,
    rx: 0.22,
  });
}

/**
 * From the edge of a line's head to the end of that line.
 * @param {Shape} shape
 */
function plank({ from, to }) {
  const [start, inset, rx] = [0.95, 0.16, 0.1];
  const breadth = 1 - 2 * inset;
  const [x, y] = [from[1] + 1 + inset, from[0] + 1 + inset];
  const box =
    from[0] === to[0]
      ? { class: "shape plank", x: start, y, width: to[1] + 2 - start, height: breadth }
      : { class: "shape plank down", x, y: start, width: breadth, height: to[0] + 2 - start };
  return svg("rect", { ...box, rx });
}

/**
 * It stops short of both centres, to leave their text clear.
 * @param {Shape} shape
 */
function arrow({ kind, from, to }) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(down, across) - 0.24;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const shaft = `M0.24 0H${tip - 0.14}`;
  return svg(
    "g",
    {
      class: `shape ${kind}`,
      transform: `translate(${from[1] + 1.5} ${from[0] + 1.5}) rotate(${degrees})`,
    },
    svg("path", { class: "halo", d: shaft }),
    svg("path", { class: "tip", d: `M${tip} 0l-0.22 -0.15v0.3z` }),
    svg("path", { class: "shaft", d: shaft }),
  );
}

/** @param {Shape} shape */
export function drawShape(shape) {
  if (shape.kind === "plank") return plank(shape);
  if (shape.kind === "pair" || shape.kind === "new-pair") return pair(shape);
  return arrow(shape);
}
