// The call that solves a visitor's grid, and how to show it: as a curl command and a reply.
// The grid goes as it was given: the API reads it, and `include=grid` tells what it read.
import { jsonCall } from "../../api.js";

/**
 * @typedef {import("../../api.js").Call} Call
 * @typedef {string | File} Source
 */

const LONGEST_MEMBER = 400;

/**
 * @param {string} problem
 * @param {Source} source
 * @param {object} fields
 * @returns {Call}
 */
export function solveCall(problem, source, fields) {
  // Inside JSON, each field that is refused comes back with a pointer to it.
  if (typeof source === "string" && !source.trimStart().startsWith("{")) {
    return jsonCall(problem, "solve", { grid: source, ...fields });
  }
  // A file, or a whole request in JSON, is the body itself.
  const query = String(new URLSearchParams(Object.entries(fields))).replaceAll("%2C", ",");
  return { path: `v1/problems/${problem}/solve?${query}`, body: source, type: "text/plain" };
}

/**
 * One member to a line, and only the start of a long one.
 * @param {object} reply
 */
export function outline(reply) {
  const members = Object.entries(reply).map(([name, value]) => {
    const json = JSON.stringify(value);
    const shown = json.length > LONGEST_MEMBER ? `${json.slice(0, LONGEST_MEMBER)} …` : json;
    return `  "${name}": ${shown}`;
  });
  return `{\n${members.join(",\n")}\n}`;
}

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * For a POSIX shell. It names a variable in place of the key.
 * @param {import("../../api.js").Api} api
 * @param {Call} call
 */
export function curlCommand(api, call) {
  const { body = "", type } = call;
  return [
    `curl ${quoted(api.url(call))}`,
    ...(api.key ? [`-H "Authorization: Bearer $GRIDSOLVE_KEY"`] : []),
    `-H ${quoted(`Content-Type: ${type}`)}`,
    `--data-binary ${quoted(body instanceof File ? `@${body.name}` : String(body))}`,
  ].join(" \\\n  ");
}
