// Judges all that a learner has entered, and says which part is right.
import { fieldValue } from "../../api.js";
import { notice, remark } from "../../parts/notice.js";

/**
 * @typedef {import("../../api.js").Verdict} Verdict
 * @typedef {import("./work.js").Work} Work
 * @typedef {import("./work.js").Verdicts} Verdicts
 */

/** @type {Record<string, ["bad" | "near", string] | undefined>} */
const FAULTS = {
  infeasible: ["bad", "That does not work yet"],
  suboptimal: ["near", "It works, but you can do better"],
};

/**
 * Each part goes by itself, since one call would report only the first fault.
 * @param {(fields: object) => Promise<Verdict>} check
 * @param {Work} work
 * @returns {Promise<Verdicts>}
 */
export async function judge(check, { practice, attempt, answer, isStarted }) {
  const number = answer.trim() ? await check({ answer: fieldValue(answer) }) : undefined;
  const solution = isStarted || !number ? await check(practice.fields(attempt)) : undefined;
  return { solution, number };
}

/** @param {Verdicts} verdicts */
export function isSolved({ solution, number }) {
  return solution?.correct === true && number?.correct !== false;
}

/**
 * @param {Verdicts} verdicts
 * @returns {["good" | "bad" | "near", string]}
 */
function heading(verdicts) {
  const { solution, number } = verdicts;
  if (isSolved(verdicts)) return ["good", "Solved"];
  if (!solution) return number?.correct ? ["good", "The right number"] : ["bad", "Not the answer"];
  if (solution.correct) return ["near", "Only the number is wrong"];
  return FAULTS[solution.verdict] ?? ["bad", "Not yet"];
}

/**
 * @param {Verdict} verdict
 * @param {Work} work
 */
function numberRemarks({ correct, mistakes }, { practice, instance, attempt, answer, isStarted }) {
  const number = fieldValue(answer);
  const onward = isStarted ? "" : " Try it on the grid too.";
  if (correct) return [remark("Your number", `${number} is right.${onward}`)];
  // A count of the learner's own moves matches a known method only by chance.
  const isTally = isStarted && number === practice.cost(instance, attempt);
  return [
    remark("Your number", `${number} is not the answer.${onward}`),
    ...(isTally ? [] : mistakes).map(({ detail }) => remark("A possible cause", detail)),
  ];
}

/**
 * @param {Verdicts} verdicts
 * @param {Work} work
 * @param {Element} onward What to offer if nothing is wrong.
 */
export function verdictNotice(verdicts, work, onward) {
  const { solution, number } = verdicts;
  const [tone, title] = heading(verdicts);
  const spare = solution?.spare && work.practice.where?.(solution.spare);
  const detail = spare ? `They work just as well without the one ${spare}.` : solution?.detail;
  return notice(
    tone,
    title,
    ...(detail ? [remark(work.practice.name, detail)] : []),
    ...(number ? numberRemarks(number, work) : []),
    ...(tone === "good" ? [onward] : []),
  );
}
