import { samePlace } from "../../scene.js";
import {
  augmentCaption,
  byTurns,
  choicesFrame,
  coverCaptions,
  graphCaption,
  legs,
  markSearch,
  reachCaption,
  searchRoute,
  sidesCaption,
} from "../cover-lesson.js";
import { onesOf, onesScene, showFlips } from "./look.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 * @typedef {[Cell, Cell]} Pair
 * @typedef {import("../../scene.js").Scene} Scene
 */

/** @type {import("../cover-lesson.js").Vocabulary} */
const WORDS = {
  graph:
    "Each 1 is a vertex, and an edge joins two that share a side. Every edge needs a flip at " +
    "one end.",
  sides:
    "A 1 is even or odd as its row + column is, like the colours of a chessboard. A 1 with no " +
    "edge plays no part.",
  left: "even 1",
  right: "odd 1",
  joined: "beside it",
  pair: "is two 1s that share a side. No 1 may be in two pairs. Make as many as you can.",
  take: "flip",
  taken: "is flipped",
  move: "flip",
};

/** @type {import("../cover-lesson.js").Method} */
const METHOD = {
  graph: "link each two 1s that share a side",
  sides: "split the 1s into even and odd",
  each: "for each even 1:",
  pair: "  pair it with an unpaired 1 beside it",
  swap: "  or else try to make room by swapping",
  reach: "search from the unpaired even 1s",
  cover: "flip one 1 of each pair",
  answer: "return the number of pairs",
};

/** @param {Cell} cell */
const name = ([row, col]) => `[${row}, ${col}]`;

/**
 * @param {Cell} a
 * @param {Cell} b
 */
const touch = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

/**
 * @param {Scene} scene
 * @param {Pair[]} pairs
 * @param {"pair" | "new-pair"} kind
 */
function showPairs(scene, pairs, kind) {
  for (const [a, b] of pairs) {
    scene.at(a).words.push(`paired with row ${b[0]}, column ${b[1]}`);
    scene.at(b).words.push(`paired with row ${a[0]}, column ${a[1]}`);
  }
  return scene.draw(pairs, kind, kind === "pair" ? "Pair" : "New pair");
}

/**
 * A bar joins each two 1s that share a side.
 * @param {import("../../api.js").Instance} instance
 */
function graphScene(instance) {
  const { grid } = instance;
  const scene = onesScene(instance);
  for (const cell of scene.cells) scene.at(cell).styles.push("idle");
  for (const [row, col] of onesOf(instance)) {
    const { styles } = scene.at([row, col]);
    styles.push("vertex");
    if (grid[row][col + 1]) styles.push("edge-right");
    if (grid[row + 1]?.[col]) styles.push("edge-down");
  }
  return scene
    .explain({ meaning: "Vertex", styles: ["one"] })
    .explain({ meaning: "Edge", styles: ["edge"] });
}

/**
 * @param {import("../../api.js").Instance} instance
 * @param {import("../cover-lesson.js").Explained<Cell[], Pair>} reply
 * @returns {import("../lesson.js").Frame[]}
 */
function frames(instance, { steps, choices }) {
  const graph = steps.find((step) => step.kind === "graph");
  const { unmatched = [], reached = [] } = steps.find((step) => step.kind === "reach") ?? {};
  const { left = [], right = [] } = graph ?? {};
  const hasLoner = onesOf(instance).length > left.length + right.length;
  const chessboard = () => {
    const scene = onesScene(instance);
    for (const cell of scene.cells) scene.at(cell).styles.push("idle");
    scene.mark(left, "even", "Even").mark(right, "odd", "Odd");
    return hasLoner ? scene.explain({ meaning: "Plays no part", styles: ["one", "idle"] }) : scene;
  };

  /** @type {Pair[]} */
  let matching = [];
  const stepFrames = steps.flatMap((step) => {
    const { detail } = step;
    const pairs = matching;
    switch (step.kind) {
      case "graph":
        return [
          { ...graphCaption(WORDS), scene: () => graphScene(instance) },
          { ...sidesCaption(WORDS), scene: chessboard },
        ];
      case "augment": {
        const { made, broken } = byTurns(legs(step.path));
        const kept = pairs.filter(([a]) => !step.path.some((cell) => samePlace(cell, a)));
        matching = [...kept, ...made];
        const scene = () =>
          showPairs(showPairs(chessboard(), kept, "pair"), made, "new-pair")
            .draw(made, "arrow", "Path")
            .draw(broken, "dashed-arrow", "Pair given up");
        const [from, to] = [name(step.path[0]), name(step.path[step.path.length - 1])];
        const path = { from, to, pairs: matching.length, moved: broken.length };
        return { ...augmentCaption(WORDS, path), focus: step.path[0], scene };
      }
      case "reach": {
        const turns = searchRoute(unmatched, pairs, touch).map(({ from, via, to }) =>
          legs([from, via, to]),
        );
        const { made: out, broken: back } = byTurns(turns.flat());
        const scene = () =>
          markSearch(showPairs(chessboard(), pairs, "pair"), unmatched, reached)
            .draw(out, "arrow", "Search")
            .draw(back, "dashed-arrow", "To the partner");
        return {
          ...reachCaption(WORDS, unmatched.length, pairs.length),
          focus: unmatched[0],
          scene,
        };
      }
      case "cover": {
        const flipped = () => showPairs(showFlips(chessboard(), step.cover), step.matching, "pair");
        const scene = () => markSearch(flipped(), unmatched, reached);
        const captions = coverCaptions(WORDS, unmatched.length, pairs.length);
        return captions.map((caption) => ({ ...caption, focus: step.cover[0], scene }));
      }
      default:
        return { title: "Go on", detail, scene: () => showPairs(chessboard(), pairs, "pair") };
    }
  });
  const { always, sometimes } = choices;
  return [...stepFrames, choicesFrame(onesScene(instance), always, sometimes, "cell")];
}

export const lesson = { method: METHOD, frames };
