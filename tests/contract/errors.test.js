// Provokes each error code, and holds the reply to the contract.
import assert from "node:assert/strict";
import { request } from "node:http";
import { test } from "node:test";

import { startApi } from "./support/api.js";
import { codesOf, operationsOf } from "./support/document.js";
import { assertLikeExample } from "./support/elision.js";

const SOLVE = "/v1/problems/adjacent-ones/solve";
const UNI_VALUE = "/v1/problems/uni-value/solve";
const GENERATE = "/v1/problems/adjacent-ones/generate";
const LARGEST = Number.MAX_SAFE_INTEGER;
const KEY = "a-key-for-the-tests";
const SLOW_RATE = ["--rate-limit", "0.001", "--rate-burst", "2"];

const grid = [[1]];
const batchOf = (count, operation, body) => ({
  requests: Array(count).fill({ problem: "adjacent-ones", operation, body }),
});

/** Repeats a call for as long as it succeeds. */
async function firstRefusal(call) {
  for (;;) {
    const reply = await call();
    if (reply.status !== 200) return reply;
  }
}

async function withOnlyWorkerTaken(api) {
  const endless = { rows: 1, cols: 1000000, defeats: "greedy-degree" };
  const held = request(`${api.url}/v1/batch`, { method: "POST" }).on("error", () => {});
  held.end(JSON.stringify(batchOf(1000, "generate", endless)));
  const metrics = () => fetch(`${api.url}/metrics`).then((reply) => reply.text());
  while (!(await metrics()).includes('workers_busy{lane="heavy"} 1'));
  return api.post(GENERATE, { rows: 1000, cols: 1000 }).finally(() => held.destroy());
}

// For each code: how to provoke it, and the server's flags.
const PROVOCATIONS = {
  empty_body: [(api) => api.post(SOLVE, "")],
  malformed_body: [(api) => api.post(SOLVE, '{"grid":[[1,]]}')],
  bad_framing: [(api) => api.post(SOLVE, { grid }, { Authorization: ["Bearer a", "Bearer b"] })],
  unauthorized: [(api) => api.post(SOLVE, { grid }), [], { GRIDSOLVE_API_KEYS: KEY }],
  not_found: [(api) => api.get("/v2/problems")],
  unknown_problem: [(api) => api.get("/v1/problems/sudoku")],
  method_not_allowed: [(api) => api.get(SOLVE)],
  body_too_large: [(api) => api.post(SOLVE, { grid: ["1".repeat(2000)] }), ["--max-body", "1K"]],
  too_many_cells: [(api) => api.post(SOLVE, { grid: ["111"] }), ["--max-cells", "2"]],
  too_many_items: [(api) => api.post("/v1/batch", batchOf(1001, "solve", { grid }))],
  exceeds_memory: [(api) => api.post(GENERATE, { rows: 1000, cols: 1000 }), ["--max-memory", "1M"]],
  unsupported_format: [(api) => api.post(SOLVE, { grid }, { "Content-Encoding": "gzip" })],
  missing_field: [(api) => api.post(UNI_VALUE, { grid })],
  unknown_field: [(api) => api.post(`${SOLVE}?inclde=cover`, { grid })],
  duplicate_field: [(api) => api.post(`${UNI_VALUE}?x=1`, { grid, x: 1 })],
  invalid_value: [(api) => api.post(SOLVE, { grid: [[1, 7]] })],
  ragged_grid: [(api) => api.post(SOLVE, "1,1\n1\n")],
  ambiguous_input: [(api) => api.post(`${UNI_VALUE}?x=1`, "2 2\n1 2\n3 4\n")],
  answer_out_of_range: [(api) => api.post(UNI_VALUE, { grid: [[-LARGEST, LARGEST]], x: 1 })],
  too_large_for_steps: [(api) => api.post(`${SOLVE}?include=steps`, { grid: ["1".repeat(2501)] })],
  cannot_generate: [(api) => api.post(GENERATE, { rows: 1, cols: 1, defeats: "greedy-degree" })],
  rate_limited: [(api) => firstRefusal(() => api.post(SOLVE, { grid })), SLOW_RATE],
  overloaded: [withOnlyWorkerTaken, ["--workers", "1", "--queue", "0"]],
  stopping: [
    (api) => {
      api.drain();
      return firstRefusal(() => api.get("/readyz"));
    },
    ["--drain-delay-ms", "60000"],
  ],
  // A thousand million cells in a millisecond: no machine is fast enough to make this a race.
  deadline_exceeded: [
    (api) => api.post("/v1/batch", batchOf(1000, "generate", { rows: 1000, cols: 1000 })),
    ["--solve-timeout-ms", "1"],
  ],
};

// It takes a bug in a solver.
const UNPROVOKED = ["internal_error"];

test("the contract lists and explains exactly the codes that are provoked here", async (t) => {
  const { schemas, responses } = (await startApi(t)).document.components;
  const codes = [...Object.keys(PROVOCATIONS), ...UNPROVOKED].sort();
  assert.deepEqual([...schemas.Error.properties.code["x-extensible-enum"]].sort(), codes);
  assert.deepEqual(Object.values(responses).flatMap(codesOf).sort(), codes);
  for (const response of Object.values(responses)) {
    for (const name of Object.keys(response.content["application/problem+json"].examples ?? {})) {
      assert.ok(codesOf(response).includes(name), `the example ${name} is not named for its code`);
    }
  }
});

for (const [code, [provoke, flags, env]] of Object.entries(PROVOCATIONS)) {
  test(code, async (t) => {
    const { body, media } = await provoke(await startApi(t, flags, env));
    assert.equal(body.code, code, body.detail);
    if (media.examples?.[code]) assertLikeExample(body, media.examples[code].value);
  });
}

test("an error is one line for a client that prefers text", async (t) => {
  const api = await startApi(t);
  const reply = await api.post(SOLVE, { grid: [[7]] }, { Accept: "text/plain" });
  assert.match(reply.body, /^invalid_value: /);
});

test("an unknown problem is a 404 on the paths of operations too", async (t) => {
  const api = await startApi(t);
  const { body } = await api.post("/v1/problems/sudoku/solve", { grid });
  assert.equal(body.code, "unknown_problem");
});

test("every path refuses another method, and names its own", async (t) => {
  const api = await startApi(t);
  for (const { path, method } of operationsOf(api.document)) {
    const target = path.replace("{id}", "uni-value");
    const reply = await (method === "GET" ? api.post(target, "") : api.get(target));
    assert.equal(reply.status, 405, path);
    assert.ok(reply.headers.allow.includes(method), path);
  }
});

test("a key is needed just where the contract offers one", async (t) => {
  const api = await startApi(t, [], { GRIDSOLVE_API_KEYS: KEY });
  for (const { path, method, security = api.document.security } of operationsOf(api.document)) {
    const target = path.replace("{id}", "uni-value");
    const call = (headers) =>
      method === "GET" ? api.get(target, headers) : api.post(target, "", headers);
    assert.equal((await call()).status === 401, security.length > 0, path);
    assert.notEqual((await call({ Authorization: `Bearer ${KEY}` })).status, 401, path);
  }
});

test("the rate is limited just where the contract has a 429", async (t) => {
  const api = await startApi(t, SLOW_RATE);
  await firstRefusal(() => api.post(SOLVE, { grid }));
  for (const { path, method, responses } of operationsOf(api.document)) {
    const target = path.replace("{id}", "uni-value");
    const reply = await (method === "GET" ? api.get(target) : api.post(target, ""));
    assert.equal(reply.status, responses[429] ? 429 : 200, path);
  }
});

test("the items of a batch fail alone", async (t) => {
  const api = await startApi(t, ["--public", "generate"], { GRIDSOLVE_API_KEYS: KEY });
  const requests = [
    { problem: "sudoku", operation: "generate" },
    { problem: "uni-value", operation: "solve", body: { grid, x: 1 } },
    { problem: "uni-value", operation: "generate", body: { rows: 0 } },
    { problem: "uni-value", operation: "generate" },
  ];
  const { results } = await api.result("/v1/batch", { requests });
  assert.deepEqual(
    results.map(({ status, body }) => [status, body.code, body.pointer]),
    [
      [404, "unknown_problem", "/requests/0/problem"],
      [401, "unauthorized", undefined],
      [422, "invalid_value", "/rows"],
      [200, undefined, undefined],
    ],
  );
});
