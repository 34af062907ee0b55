import { samePlace } from "../../scene.js";
import { augmentTitle, byTurns, choicesFrame, legs } from "../covers.js";
import { onesScene, showFlips } from "./look.js";

/**
 * @typedef {import("../../api.js").Cell} Cell
 * @typedef {[Cell, Cell]} Pair
 * @typedef {import("../../scene.js").Scene} Scene
 */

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
 * @param {import("../covers.js").Explained<Cell[], Pair>} reply
 * @returns {import("../index.js").Frame[]}
 */
export function lesson(instance, { steps, choices }) {
  const graph = steps.find((step) => step.kind === "graph");
  const chessboard = () => {
    const scene = onesScene(instance);
    for (const cell of scene.cells) scene.at(cell).styles.push("idle");
    return scene.mark(graph?.left ?? [], "even", "Even").mark(graph?.right ?? [], "odd", "Odd");
  };

  /** @type {Pair[]} */
  let matching = [];
  const frames = steps.map((step) => {
    const { detail } = step;
    const pairs = matching;
    switch (step.kind) {
      case "graph":
        return { title: "Colour it like a chessboard", detail, scene: chessboard };
      case "augment": {
        const { made, broken } = byTurns(legs(step.path));
        const kept = pairs.filter(([a]) => !step.path.some((cell) => samePlace(cell, a)));
        matching = [...kept, ...made];
        const scene = () =>
          showPairs(showPairs(chessboard(), kept, "pair"), made, "new-pair")
            .draw(made, "arrow", "Path")
            .draw(broken, "dashed-arrow", "Pair given up");
        return { title: augmentTitle(matching.length, broken.length), detail, scene };
      }
      case "reach": {
        const scene = () =>
          showPairs(chessboard(), pairs, "pair")
            .mark(step.reached, "reached", "Reached")
            .mark(step.unmatched, "start", "Unpaired start");
        return { title: "Search from the unpaired", detail, scene };
      }
      case "cover": {
        const scene = () => showPairs(showFlips(chessboard(), step.cover), step.matching, "pair");
        return { title: "Flip one of each pair", detail, scene };
      }
      default:
        return { title: "Go on", detail, scene: () => showPairs(chessboard(), pairs, "pair") };
    }
  });
  return [...frames, choicesFrame(onesScene(instance), choices.always, choices.sometimes, "cell")];
}
