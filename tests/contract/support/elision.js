// Compares with an example, in whose strings "…" stands for any text.
import assert from "node:assert/strict";

function fits(text, example) {
  const parts = example.split("…").map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "s").test(text);
}

/** The example, with the actual string in place of each one that it fits. */
function fillIn(example, actual) {
  if (typeof example === "string") {
    return typeof actual === "string" && fits(actual, example) ? actual : example;
  }
  if (example === null || typeof example !== "object") return example;
  const entries = Object.entries(example).map(([key, part]) => [key, fillIn(part, actual?.[key])]);
  return Array.isArray(example) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

export function assertLikeExample(actual, example) {
  assert.deepEqual(actual, fillIn(example, actual));
}
