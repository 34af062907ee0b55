// The document itself, and the routes that belong to no problem.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { parse } from "yaml";

import { startApi } from "./support/api.js";
import { operationsOf } from "./support/document.js";

const readSource = (name) => readFile(new URL(`../../${name}`, import.meta.url), "utf8");

test("the server sends the repository's document, which has its version", async (t) => {
  const api = await startApi(t);
  const file = await readSource("openapi.yaml");
  assert.ok((await api.get("/openapi.yaml")).body === file, "the program is stale: build it again");
  assert.ok((await api.get("/metrics")).body.includes(`{version="${api.document.info.version}"`));
});

test("openapi.json is openapi.yaml as JSON, and the server sends it", async (t) => {
  const json = await readSource("openapi.json");
  assert.ok(
    isDeepStrictEqual(JSON.parse(json), parse(await readSource("openapi.yaml"))),
    "openapi.json is stale: run `npm run openapi:json`",
  );
  const api = await startApi(t);
  assert.ok((await api.get("/openapi.json")).text === json, "the program is stale: build it again");
});

test("every documented GET succeeds, and so does HEAD", async (t) => {
  const api = await startApi(t);
  for (const { path } of operationsOf(api.document).filter(({ method }) => method === "GET")) {
    const target = path.replace("{id}", "line-cover");
    assert.equal((await api.get(target)).status, 200, path);
    assert.equal((await fetch(api.url + target, { method: "HEAD" })).status, 200, path);
  }
});

test("a request's id comes back if it fits the documented pattern", async (t) => {
  const api = await startApi(t);
  const echo = async (id) =>
    (await api.get("/healthz", { "X-Request-Id": id })).headers["x-request-id"];
  for (const id of ["Az09_.:=+/@-", "a".repeat(64)]) assert.equal(await echo(id), id);
  for (const id of ["two words", "a".repeat(65)]) assert.notEqual(await echo(id), id);
});

test("what a later release may add is valid for clients, but fails these tests", async (t) => {
  const api = await startApi(t);
  const { body, media } = await api.post("/v1/problems/line-cover/solve", {
    grid: ["01"],
    include: ["cover", "steps"],
  });
  assert.ok(body.answer, "the request failed");
  const additions = [
    { ...body, later: 1 },
    { ...body, cover: { ...body.cover, later: 1 } },
    { ...body, steps: [{ ...body.steps[0], later: 1 }] },
    { ...body, steps: [{ kind: "later", detail: "A new kind." }] },
  ];
  for (const reply of additions) {
    api.assertValid(media.schema, reply);
    assert.throws(() => api.assertDocumented(media.schema, reply), /breaks the contract/);
  }
});
