// What the lessons of the two cover problems share: their words, and the route of the search.
// The API's own captions assume some graph theory. These define each term before they use it.
import { samePlace } from "../scene.js";
import { counted } from "../words.js";

/**
 * @typedef {import("../scene.js").Place} Place
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("./lesson.js").Frame} Frame
 * @typedef {Omit<Frame, "scene">} Caption
 * @typedef {"graph" | "sides" | "each" | "pair" | "swap" | "reach" | "cover" | "answer"} Line
 * @typedef {Record<Line, string>} Method The pseudocode, whose lines the captions name.
 *
 * @typedef {object} Vocabulary
 * @property {string} graph What the vertices and the edges are.
 * @property {import("./lesson.js").Term[]} [terms] Any more words that `graph` uses.
 * @property {string} sides What the two groups of vertices are.
 * @property {string} left What a vertex of the side that searches is called.
 * @property {string} right The same, of the other side.
 * @property {string} joined How an edge ties a `right` to the `left` in hand.
 * @property {string} pair What a pair is.
 * @property {string} take What is done to a vertex of the cover.
 * @property {string} taken The same, said of the vertex afterwards.
 * @property {string} move What the answer counts.
 */

/**
 * @template Set, Edge
 * @typedef {{ detail: string } & (
 *   | { kind: "graph", left: Set, right: Set }
 *   | { kind: "augment", path: Place[] }
 *   | { kind: "reach", unmatched: Set, reached: Set }
 *   | { kind: "cover", cover: Set, matching: Edge[] }
 * )} Step
 */

/**
 * @template Set, Edge
 * @typedef {{ steps: Step<Set, Edge>[], choices: { always: Set, sometimes: Set } }} Explained
 */

/**
 * Each item with the one after it.
 * @param {Place[]} path
 * @returns {[Place, Place][]}
 */
export function legs(path) {
  return path.slice(1).map((place, i) => [path[i], place]);
}

/**
 * An augmenting path's edges are new pairs and old ones by turns.
 * @template Edge
 * @param {Edge[]} edges
 */
export function byTurns(edges) {
  return {
    made: edges.filter((_, i) => i % 2 === 0),
    broken: edges.filter((_, i) => i % 2 === 1),
  };
}

/**
 * How the search first comes to each pair: from a left vertex, via a right one, to its partner.
 * @param {Place[]} starts
 * @param {[left: Place, right: Place][]} pairs
 * @param {(left: Place, right: Place) => boolean} isEdge
 */
export function searchRoute(starts, pairs, isEdge) {
  const route = [];
  const queue = [...starts];
  for (const from of queue) {
    for (const [to, via] of pairs) {
      if (!isEdge(from, via) || queue.some((seen) => samePlace(seen, to))) continue;
      route.push({ from, via, to });
      queue.push(to);
    }
  }
  return route;
}

/**
 * @param {Scene} scene
 * @param {Place[]} starts
 * @param {Place[]} reached
 */
export function markSearch(scene, starts, reached) {
  return scene.mark(reached, "reached", "Reached").mark(starts, "start", "Start");
}

/**
 * @param {Vocabulary} words
 * @returns {Caption}
 */
export function graphCaption({ graph, terms = [] }) {
  return {
    title: "See it as a graph",
    line: "graph",
    terms: [
      ["A graph", "is made of vertices and edges."],
      ["A vertex", "is a point of a graph."],
      ["An edge", "is a link between two vertices."],
      ...terms,
    ],
    detail: graph,
  };
}

/**
 * @param {Vocabulary} words
 * @returns {Caption}
 */
export function sidesCaption({ sides }) {
  return {
    title: "Split it into two groups",
    line: "sides",
    terms: [["A bipartite graph", "has two groups of vertices, and no edge within a group."]],
    detail: sides,
  };
}

/**
 * @param {Vocabulary} words
 * @param {{ from: string, to: string, pairs: number, moved: number }} path Its ends by name, how
 *   many pairs there are after it, and how many it gives up.
 * @returns {Caption}
 */
export function augmentCaption(words, { from, to, pairs, moved }) {
  if (moved === 0) {
    return {
      title: `Make pair ${pairs}`,
      line: "pair",
      terms: pairs === 1 ? [["A pair", words.pair]] : [],
      detail: `Pair ${from} with ${to}: neither has a partner yet.`,
    };
  }
  return {
    title: `Make pair ${pairs} by swapping`,
    line: "swap",
    terms: [["An augmenting path", "joins two unpaired ends, through new and old pairs by turns."]],
    detail:
      `This one runs from ${from} to ${to}. ` +
      `Give up ${counted(moved, "old pair")} to make ${moved + 1} new ones.`,
  };
}

/**
 * @param {Vocabulary} words
 * @param {number} starts
 * @param {number} pairs
 * @returns {Caption}
 */
export function reachCaption({ left, right, joined, pair }, starts, pairs) {
  if (pairs === 0) {
    const detail = "Here none can be made.";
    return { title: "Look for a pair", line: "each", terms: [["A pair", pair]], detail };
  }
  return {
    title: "Search from the unpaired",
    line: "reach",
    terms: [
      [
        "Reached",
        `is all that you visit from an unpaired ${left}: go to every ${right} ${joined}, on to ` +
          "that one's partner, and repeat.",
      ],
    ],
    detail:
      starts === 0
        ? `Every ${left} that plays a part is paired, so the search reaches nothing.`
        : `The search meets no unpaired ${right}, so no more pairs can be made.`,
  };
}

/**
 * @param {Vocabulary} words
 * @param {number} starts
 * @param {number} pairs
 * @returns {Caption[]} They share one picture: the choice, and then why it is enough.
 */
export function coverCaptions({ left, right, take, taken, move }, starts, pairs) {
  if (pairs === 0) {
    const detail = `There is no pair, so no ${move} is needed: the answer is 0.`;
    return [{ title: "Give the answer", line: "answer", detail }];
  }
  const rule =
    starts === 0
      ? `Nothing was reached, so ${take} the ${left} of each pair.`
      : `In each pair, ${take} the ${right} if it was reached. If not, ${take} the ${left}.`;
  return [
    {
      title: `Use one ${move} for each pair`,
      line: "cover",
      detail: `${rule} That makes ${counted(pairs, move)}. No fewer can do: each pair needs its own.`,
    },
    {
      title: `Check that ${pairs} is enough`,
      line: "answer",
      terms: [["A vertex cover", "is a set of vertices with an end of every edge."]],
      detail:
        `Ours is one. If an edge's ${left} was reached, so was its ${right}, which ${taken}. ` +
        `If not, the ${left} ${taken}.`,
    },
  ];
}

/**
 * The last frame of a lesson.
 * @param {Scene} scene
 * @param {Place[]} always
 * @param {Place[]} sometimes
 * @param {string} noun
 * @returns {Frame}
 */
export function choicesFrame(scene, always, sometimes, noun) {
  scene.mark(always, "always", "Always chosen").mark(sometimes, "sometimes", "Sometimes chosen");
  return {
    title: "See every best solution",
    detail:
      sometimes.length === 0
        ? "This is the only best solution: there is no choice to make."
        : `In every best solution: ${counted(always.length, noun)}. In some but not all: ` +
          `${counted(sometimes.length, noun)}. The rest are in none.`,
    focus: sometimes[0] ?? always[0],
    scene: () => scene,
  };
}
