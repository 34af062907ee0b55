// Judges a learner's JavaScript as a site would: `code` names the function and the time limit, and
// `tests` gives the inputs and their answers. The answers never enter the sandbox.
import { openSandbox } from "../../sandbox/index.js";

/**
 * @typedef {import("../../api.js").Test} Test
 * @typedef {{ test: Test, outcome: import("../../sandbox/index.js").Outcome }} Failure
 * @typedef {{ level: string, passed: number, count: number, slowestMs: number }} Tally
 */

export const LEVELS = ["correct", "textbook", "contest"];

/**
 * The function's arguments as a JSON list: the grid, and then what follows ROWS and COLS in the
 * test's first line.
 * @param {Test} test
 */
export function argumentsJson({ input }) {
  const [header, ...rows] = input.trimEnd().replaceAll(" ", ",").split("\n");
  return `[${[`[[${rows.join("],[")}]]`, ...header.split(",").slice(2)].join()}]`;
}

/**
 * Goes through the levels until a test fails. A level's tests are fetched only when it is reached,
 * since those of `contest` take megabytes.
 * @param {import("../../api.js").Api} api
 * @param {{ problem: string, seed: string, code: string, kit: import("../../api.js").Kit }} entry
 * @param {(tally: Tally) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Failure | undefined>}
 */
export async function judge(api, { problem, seed, code, kit }, onProgress, signal) {
  const finished = new AbortController();
  try {
    const run = await openSandbox(api, AbortSignal.any([signal, finished.signal]));
    for (const level of LEVELS) {
      const suite = await api.tests(problem, { seed, level }, signal);
      const tests = suite.filter((test) => test.level === level);
      const tally = { level, passed: 0, count: tests.length, slowestMs: 0 };
      onProgress(tally);
      for (const test of tests) {
        const job = { code, functionName: kit.function_name, argumentsJson: argumentsJson(test) };
        const outcome = await run(job, kit.time_limit_ms);
        const isRight = outcome.kind === "returned" && outcome.message === test.output.trim();
        if (!isRight) return { test, outcome };
        tally.passed++;
        tally.slowestMs = Math.max(tally.slowestMs, outcome.milliseconds);
        onProgress(tally);
      }
    }
    return undefined;
  } finally {
    finished.abort();
  }
}
