// Runs a learner's JavaScript where it can do no harm: in a worker, inside a frame that has an
// origin of its own and a policy that forbids every request. Each call gets a new worker, so nothing
// is left over from the last. The clock is kept out here, where the code cannot stop it.
import { ApiError } from "../api.js";
import { html } from "../dom.js";

/**
 * @typedef {object} Job
 * @property {string} code
 * @property {string} functionName
 * @property {string} argumentsJson
 *
 * @typedef {object} Ending
 * @property {"returned" | "syntax_error" | "no_function" | "exception" | "stack_overflow"
 *   | "deep_recursion" | "timeout"} kind An overflow is `deep_recursion` if a call repeats in it.
 * @property {string} [message] What was returned or thrown, as text.
 * @property {number} [line] Of the learner's code, from 1.
 *
 * @typedef {Ending & { printed: string, milliseconds: number }} Outcome
 */

/** A worker that has not started by now never will, as when a proxy forbids frames. */
const START_TIMEOUT_MS = 20_000;
const MAX_MESSAGE = 500;

/**
 * Takes a worker's reports until it ends or runs out of time.
 * @param {MessagePort} port
 * @param {number} timeLimitMs
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
function follow(port, timeLimitMs, signal) {
  let [timer, startedAt, printed] = [0, 0, ""];
  let onAbort = () => {};
  return new Promise((resolve, reject) => {
    /** @param {Ending} ending */
    const end = ({ kind, message = "", line }) =>
      resolve({
        kind,
        message: message.slice(0, MAX_MESSAGE),
        line: line || undefined,
        printed,
        milliseconds: performance.now() - startedAt,
      });
    const detail = "This browser would not start the sandbox in which your code runs.";
    timer = setTimeout(() => reject(new ApiError({ detail })), START_TIMEOUT_MS);
    signal.addEventListener("abort", (onAbort = () => reject(signal.reason)));
    port.onmessage = ({ data }) => {
      if (data.started && !startedAt) {
        startedAt = performance.now();
        clearTimeout(timer);
        timer = setTimeout(() => end({ kind: "timeout" }), timeLimitMs);
      }
      printed += data.printed ?? "";
      if (data.ending) end(data.ending);
    };
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", onAbort);
    port.close();
  });
}

/**
 * Opens a sandbox, which lasts until the signal is aborted.
 * @param {import("../api.js").Api} api
 * @param {AbortSignal} signal
 * @returns {Promise<(job: Job, timeLimitMs: number) => Promise<Outcome>>}
 */
export async function openSandbox(api, signal) {
  const script = await api.text({ path: "web/sandbox/worker.js", accept: "*/*" }, signal);
  const src = api.url({ path: "web/sandbox/frame.html" });
  const frame = html("iframe", { src, sandbox: "allow-scripts", hidden: "" });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    signal.addEventListener("abort", () => resolve(frame.remove()));
    document.body.append(frame);
  });
  return (job, timeLimitMs) => {
    signal.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ script, job }, "*", [port2]);
    return follow(port1, timeLimitMs, signal);
  };
}
