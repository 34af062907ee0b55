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
import { graphFigure } from "./graph.js";
import { floorScene, headsOf, showBoards } from "./look.js";

/**
 * @typedef {import("../../scene.js").Place} Place
 * @typedef {import("./look.js").Lines} Lines
 */

/** @type {import("../cover-lesson.js").Vocabulary} */
const WORDS = {
  terms: [["A line", "is a row or a column."]],
  graph:
    "Each line is a vertex. Each hole is an edge from its row to its column, and needs a board " +
    "at one end.",
  sides: "The rows are one group, and the columns the other. A line with no hole plays no part.",
  left: "row",
  right: "column",
  joined: "in which it has a hole",
  pair: "is a row and a column that meet at a hole. No line may be in two. Make as many as you can.",
  take: "lay a board on",
  taken: "has a board",
  move: "board",
};

/** @type {import("../cover-lesson.js").Method} */
const METHOD = {
  graph: "link each hole's row to its column",
  sides: "set the rows against the columns",
  each: "for each row:",
  pair: "  pair it with a free, linked column",
  swap: "  or else try to make room by swapping",
  reach: "search from the unpaired rows",
  cover: "lay one board for each pair",
  answer: "return the number of pairs",
};

/** With more rows or columns, the diagram below the floor would be a tangle. */
const MAX_LINES_IN_DIAGRAM = 16;

/**
 * The statement opens with a sentence that makes 0 the hole.
 * @param {import("../../api.js").Instance} instance
 * @param {string} statement
 */
function rules({ hole, format }, statement) {
  if (!hole && format !== "costs") return statement;
  const floor = hole
    ? "On this floor, each 1 or chosen character is a hole, and the other cells are intact."
    : "This floor is a grid of costs. A cost of 0 is a hole, and any other cost is intact.";
  return statement.replace(/^[^.]*\./, floor);
}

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
function frames(instance, { steps, choices }) {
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
  const stepFrames = steps.flatMap((step) => {
    const { detail } = step;
    const pairs = matching;
    switch (step.kind) {
      case "graph":
        return [
          { ...graphCaption(WORDS), scene: () => floorScene(instance) },
          { ...sidesCaption(WORDS), scene: () => sides([]) },
        ];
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
        return { ...augmentCaption(WORDS, { from, to, ...counts }), focus: path[0], scene };
      }
      case "reach": {
        const { made: out, broken: back } = byTurns(searchLegs(instance, starts, pairs));
        const scene = () =>
          markSearch(sides(pairs), starts, reached)
            .draw(out, "arrow", "Search")
            .draw(back, "dashed-arrow", "To the partner");
        return { ...reachCaption(WORDS, starts.length, pairs.length), focus: starts[0], scene };
      }
      case "cover": {
        const boarded = () => showBoards(sides(step.matching), headsOf(step.cover));
        const scene = () => markSearch(boarded(), starts, reached);
        const captions = coverCaptions(WORDS, starts.length, pairs.length);
        return captions.map((caption) => ({ ...caption, focus: step.matching[0], scene }));
      }
      default:
        return { title: "Go on", detail, scene: () => sides(pairs) };
    }
  });
  const { always, sometimes } = choices;
  const last = choicesFrame(floorScene(instance), headsOf(always), headsOf(sometimes), "line");
  return [...stepFrames, last].map((frame) => ({
    ...frame,
    scene: () => withGraph(frame.scene()),
  }));
}

/** @param {import("../../scene.js").Scene} scene */
function withGraph(scene) {
  if (Math.max(scene.rows, scene.cols) <= MAX_LINES_IN_DIAGRAM)
    scene.figures = [graphFigure(scene)];
  return scene;
}

export const lesson = { method: METHOD, frames, rules };
