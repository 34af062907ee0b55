// Keeps out of the document those valid shapes that openapi-python-client 0.29 cannot translate.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { parse } from "yaml";

import { operationsOf, resolve } from "./support/document.js";

const document = parse(await readFile(new URL("../../openapi.yaml", import.meta.url), "utf8"));
const operations = operationsOf(document);

/** The `[pointer, object]` of `node` and of every object within it. */
function objectsIn(node, pointer) {
  if (typeof node !== "object" || node === null) return [];
  const inner = Object.entries(node).flatMap(([key, each]) => objectsIn(each, `${pointer}/${key}`));
  return [[pointer, node], ...inner];
}

const pointersWhere = (isFaulty) =>
  objectsIn(document, "#")
    .filter(([, schema]) => isFaulty(schema))
    .map(([pointer]) => pointer);

const isUnion = ({ oneOf, anyOf, type }) => Boolean(oneOf || anyOf) || Array.isArray(type);
const isJson = (type) => /^application\/(.+\+)?json$/.test(type);

// The generator leaves out the schema and its operations, and writes imports of what is missing.
test("no allOf has a union among its parts", () => {
  assert.deepEqual(
    pointersWhere(({ allOf }) => allOf?.some((part) => isUnion(resolve(document, part)))),
    [],
    "make a oneOf of allOfs instead",
  );
});

// It drops them silently beside any union, and beside an allOf of one reference.
test("no properties stand beside an allOf, anyOf or oneOf", () => {
  assert.deepEqual(
    pointersWhere(({ properties, allOf, anyOf, oneOf }) => properties && (allOf || anyOf || oneOf)),
    [],
    "move the properties into a part",
  );
});

test("every request body is JSON or a file", () => {
  for (const { operationId, requestBody } of operations) {
    for (const [type, { schema }] of Object.entries(requestBody?.content ?? {})) {
      const isFile =
        type === "application/octet-stream" && resolve(document, schema).format === "binary";
      assert.ok(isJson(type) || isFile, `${operationId} takes ${type}`);
    }
  }
});

test("every response can be read as JSON or as text", () => {
  for (const { operationId, responses } of operations) {
    for (const [status, response] of Object.entries(responses)) {
      const types = Object.keys(resolve(document, response).content);
      assert.ok(
        types.some((type) => isJson(type) || type.startsWith("text/")),
        `the ${status} of ${operationId} is only ${types}`,
      );
    }
  }
});
