import { counted } from "../../words.js";
import { isSubset, markAdvice, toggled } from "../covers.js";
import { floorScene, headsOf, linesOf, showBoards } from "./look.js";

/**
 * @typedef {import("../../scene.js").Place} Place
 * @typedef {import("./look.js").Lines} Lines
 */

/** @param {import("../../api.js").Instance} instance */
const everyHead = ({ grid }) => headsOf({ rows: [...grid.keys()], cols: [...grid[0].keys()] });

/**
 * An attempt is the heads of the lines that have a board.
 * @type {import("../index.js").Practice<Place[], Lines>}
 */
export const practice = {
  instruction:
    "Click a numbered handle to lay a board on its row or column, and again to lift it. " +
    "With a finger, hold and slide to aim.",
  name: "Your boards",
  question: "Fewest boards",
  start: [],
  isAttempt: (instance, saved) => isSubset(saved, everyHead(instance)),
  press: (_, heads, head) => toggled(heads, head),
  fields: (heads) => ({ cover: linesOf(heads) }),
  cost: (_, heads) => heads.length,
  tally: (_, heads) => counted(heads.length, "board"),
  scene(instance, heads, advice) {
    const scene = floorScene(instance);
    for (const head of everyHead(instance)) {
      scene.at(head).styles.push("handle");
      scene.at(head).pressed = false;
    }
    for (const head of heads) scene.at(head).pressed = true;
    showBoards(scene, heads);
    return markAdvice(scene, advice, headsOf);
  },
  where: ({ rows, cols }) => (rows.length > 0 ? `on row ${rows[0]}` : `on column ${cols[0]}`),
};
