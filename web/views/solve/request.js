// The call that solves a visitor's grid.
// The grid goes as it was given: the API reads it, and `include=grid` tells what it read.
import { jsonCall } from "../../api.js";

/** @typedef {string | File} Body */

/** How a whole request in JSON starts, and a grid in braces does not. */
const REQUEST = /^\s*\{\s*"[^"]*"\s*:/;
const INCLUDE = /"include"\s*:\s*(\[[^\]]*\]|"[^"]*")/;

/**
 * A field may come only once, so the page's parts join those that a request asks for itself. The
 * text is edited and not parsed, which would round its numbers and move the place of an error.
 * @param {Body} source
 * @param {string[]} include
 * @returns {Promise<Body | undefined>} Nothing, unless it is a request with an `include`.
 */
async function withParts(source, include) {
  const isFile = source instanceof File;
  const start = isFile
    ? await source
        .slice(0, 256)
        .text()
        .catch(() => "")
    : source;
  if (!REQUEST.test(start)) return undefined;
  const text = isFile ? await source.text().catch(() => "") : source;
  const asked = INCLUDE.exec(text)?.[1];
  if (!asked) return undefined;
  const parts = new Set([...(asked.match(/\w+/g) ?? []), ...include]);
  const edited = text.replace(INCLUDE, `"include":${JSON.stringify([...parts])}`);
  return isFile ? new File([edited], source.name) : edited;
}

/**
 * @param {string} problem
 * @param {Body} source
 * @param {object} options
 * @param {string[]} include
 * @returns {Promise<import("../../api.js").Call>}
 */
export async function solveCall(problem, source, options, include) {
  // Inside JSON, each field that is refused comes back with a pointer to it.
  if (typeof source === "string" && !REQUEST.test(source)) {
    return jsonCall(problem, "solve", { grid: source, ...options, include });
  }
  // A file, or a whole request in JSON, is the body itself.
  const edited = await withParts(source, include);
  const fields = Object.entries(edited ? options : { ...options, include });
  const query = String(new URLSearchParams(fields)).replaceAll("%2C", ",");
  const path = `v1/problems/${problem}/solve${query && "?"}${query}`;
  return { path, body: edited ?? source, type: "text/plain" };
}
