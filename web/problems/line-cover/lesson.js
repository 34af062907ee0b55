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
import { graphFigure } from "./graph.js";
import { floorScene, headsOf, showBoards } from "./look.js";

/**
 * @typedef {import("../../scene.js").Place} Place
 * @typedef {import("./look.js").Lines} Lines
 */

/** @type {import("../cover-lesson.js").Vocabulary} */
const WORDS = {
  left: "row",
  right: "column",
  joined: "in which it has a hole",
  pair: "is a row and a column that meet at a hole. No line may be in two. Make as many as you can.",
  take: "lay a board on",
  move: "board",
};

const SIDES =
  "Each hole ties its row to its column, and a board on either covers it. " +
  "A line with no hole plays no part.";

/**
 * The search as it runs over the floor: along a row to a hole, then along that column to its pair.
 * @param {import("../../api.js").Instance} instance
 * @param {Place[]} starts
 * @param {Place[]} paired
 */
function searchLegs({ grid, hole = 0 }, starts, paired) {
  /** @type {[Place, Place][]} */
  const pairs = paired.map(([row, col]) => [
    [row, -1],
    [-1, col],
  ]);
  /** @param {Place} head Where the search comes into this row. */
  const entry = (head) => paired.find(([row]) => row === head[0]) ?? head;
  const route = searchRoute(starts, pairs, ([row], [, col]) => grid[row][col] === hole);
  return route.flatMap(({ from, via, to }) => legs([entry(from), [from[0], via[1]], entry(to)]));
}

/**
 * @param {import("../../api.js").Instance} instance
 * @param {import("../cover-lesson.js").Explained<Lines, Place>} reply
 * @returns {import("../lesson.js").Frame[]}
 */
export function lesson(instance, { steps, choices }) {
  const graph = steps.find((step) => step.kind === "graph");
  const search = steps.find((step) => step.kind === "reach");
  const [starts, reached] = search ? [search.unmatched, search.reached].map(headsOf) : [[], []];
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
        return { title: "Set rows against columns", detail: SIDES, scene: () => sides([]) };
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
        const [from, to] = [`row ${path[0][0]}`, `column ${path[path.length - 1][1]}`];
        const counts = { pairs: matching.length, moved: broken.length };
        return { ...augmentCaption(WORDS, { from, to, ...counts }), scene };
      }
      case "reach": {
        const { made: out, broken: back } = byTurns(searchLegs(instance, starts, pairs));
        const scene = () =>
          markSearch(sides(pairs), starts, reached)
            .draw(out, "arrow", "Search")
            .draw(back, "dashed-arrow", "To the partner");
        return { ...reachCaption(WORDS, starts.length, pairs.length), scene };
      }
      case "cover": {
        const boarded = () => showBoards(sides(step.matching), headsOf(step.cover));
        return {
          title: "Lay a board for each pair",
          detail: coverDetail(WORDS, starts.length, pairs.length),
          scene: () => markSearch(boarded(), starts, reached),
        };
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
