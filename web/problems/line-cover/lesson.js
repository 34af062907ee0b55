import { augmentTitle, byTurns, choicesFrame, legs } from "../covers.js";
import { graphFigure } from "./graph.js";
import { floorScene, headsOf, showBoards } from "./look.js";

/**
 * @typedef {import("../../scene.js").Place} Place
 * @typedef {import("./look.js").Lines} Lines
 */

/**
 * @param {import("../../api.js").Instance} instance
 * @param {import("../covers.js").Explained<Lines, Place>} reply
 * @returns {import("../index.js").Frame[]}
 */
export function lesson(instance, { steps, choices }) {
  const graph = steps.find((step) => step.kind === "graph");
  /** @param {Place[]} paired */
  const sides = (paired) =>
    floorScene(instance)
      .mark(graph ? headsOf(graph.left) : [], "even", "Row")
      .mark(graph ? headsOf(graph.right) : [], "odd", "Column")
      .mark(paired, "paired", "Pair");

  /**
   * The holes that pair their row with their column.
   * @type {Place[]}
   */
  let matching = [];
  const frames = steps.map((step) => {
    const { detail } = step;
    const pairs = matching;
    switch (step.kind) {
      case "graph":
        return { title: "Set rows against columns", detail, scene: () => sides([]) };
      case "augment": {
        const { path } = step;
        const { made, broken } = byTurns(path);
        const kept = pairs.filter(([row]) => !made.some((hole) => hole[0] === row));
        matching = [...kept, ...made];
        const route = legs([[path[0][0], -1], ...path, [-1, path[path.length - 1][1]]]);
        const scene = () =>
          sides(kept)
            .mark(made, "newly-paired", "New pair")
            .mark(broken, "unpaired", "Pair given up")
            .draw(route, "arrow", "Path");
        return { title: augmentTitle(matching.length, broken.length), detail, scene };
      }
      case "reach": {
        const scene = () =>
          sides(pairs)
            .mark(headsOf(step.reached), "reached", "Reached")
            .mark(headsOf(step.unmatched), "start", "Unpaired start");
        return { title: "Search from the unpaired", detail, scene };
      }
      case "cover": {
        const scene = () => showBoards(sides(step.matching), headsOf(step.cover));
        return { title: "Lay a board for each pair", detail, scene };
      }
      default:
        return { title: "Go on", detail, scene: () => sides(pairs) };
    }
  });
  const { always, sometimes } = choices;
  frames.push(choicesFrame(floorScene(instance), headsOf(always), headsOf(sometimes), "line"));
  return frames.map((frame) => ({ ...frame, scene: () => withGraph(frame.scene()) }));
}

/** @param {import("../../scene.js").Scene} scene */
function withGraph(scene) {
  scene.figures = [graphFigure(scene)];
  return scene;
}
