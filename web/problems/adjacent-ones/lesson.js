import { samePlace } from "../../scene.js";
import {
  augmentCaption,
  byTurns,
  choicesFrame,
  coverDetail,
  legs,
  markSearch,
  reachCaption,
  searchRoute,
} from "../cover-lesson.js";
import { onesOf, onesScene, showFlips } from "./look.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 * @typedef {[Cell, Cell]} Pair
 * @typedef {import("../../scene.js").Scene} Scene
 */

/** @type {import("../cover-lesson.js").Vocabulary} */
const WORDS = {
  left: "even 1",
  right: "odd 1",
  joined: "beside it",
  pair: "is two 1s that share a side. No 1 may be in two pairs. Make as many as you can.",
  take: "flip",
  move: "flip",
};

const COLOURING =
  "Call a 1 even or odd by its row + column. Two 1s that share a side are always one of each. " +
  "A 1 that touches no other plays no part.";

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
 * @param {import("../../api.js").Instance} instance
 * @param {import("../cover-lesson.js").Explained<Cell[], Pair>} reply
 * @returns {import("../lesson.js").Frame[]}
 */
export function lesson(instance, { steps, choices }) {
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
  const frames = steps.map((step) => {
    const { detail } = step;
    const pairs = matching;
    switch (step.kind) {
      case "graph":
        return { title: "Colour it like a chessboard", detail: COLOURING, scene: chessboard };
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
        return { ...augmentCaption(WORDS, path), scene };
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
        return { ...reachCaption(WORDS, unmatched.length, pairs.length), scene };
      }
      case "cover": {
        const flipped = () => showPairs(showFlips(chessboard(), step.cover), step.matching, "pair");
        return {
          title: "Flip one of each pair",
          detail: coverDetail(WORDS, unmatched.length, pairs.length),
          scene: () => markSearch(flipped(), unmatched, reached),
        };
      }
      default:
        return { title: "Go on", detail, scene: () => showPairs(chessboard(), pairs, "pair") };
    }
  });
  return [...frames, choicesFrame(onesScene(instance), choices.always, choices.sometimes, "cell")];
}
