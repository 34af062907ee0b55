// A learner's way through each problem: a wrong start, hints to the end, a pass, the explanation.
// Usage: node exercise.js URL
import assert from "node:assert/strict";

import { connect, must, type Schemas } from "./api.js";

const api = connect(process.argv[2] ?? "http://127.0.0.1:8080");
const wish = { seed: "ada", difficulty: "hard" } as const;
const MOST_HINTS = 200;

/** Adds the items to the list, or takes them out. */
function applied<T>(action: "add" | "remove", list: T[], items: T[]): T[] {
  const isItem = (element: T) => items.some((item) => String(item) === String(element));
  return action === "add" ? [...list, ...items] : list.filter((element) => !isItem(element));
}

async function followHints(takeHint: () => Promise<"done" | "moved">) {
  for (let hints = 0; (await takeHint()) !== "done"; hints++) {
    assert.ok(hints < MOST_HINTS, "the hints go round in circles");
  }
}

async function adjacentOnes() {
  const path = "/v1/problems/adjacent-ones";
  const { instance } = await must(api.POST(`${path}/generate`, { body: wish }));
  let cover = instance.grid.flatMap((row, r) =>
    row.flatMap((cell, c) => (cell ? [[r, c]] : [])),
  );
  const check = () => must(api.POST(`${path}/check`, { body: { ...instance, cover } }));
  assert.equal((await check()).verdict, "suboptimal");

  await followHints(async () => {
    const { action, move } = await must(api.POST(`${path}/hint`, { body: { ...instance, cover } }));
    if (action === "done") return action;
    assert.ok(move);
    cover = applied(action, cover, move);
    return "moved";
  });
  assert.ok((await check()).correct);

  const { proof, steps } = await must(
    api.POST(`${path}/solve`, { body: { ...instance, include: ["proof", "steps"] } }),
  );
  assert.equal(proof?.pairs.length, cover.length);
  assert.equal(steps?.at(-1)?.cover?.length, cover.length);
}

async function lineCover() {
  const path = "/v1/problems/line-cover";
  const { instance } = await must(api.POST(`${path}/generate`, { body: wish }));
  const cover: Schemas["Lines"] = { rows: [0], cols: [] };
  const check = () => must(api.POST(`${path}/check`, { body: { ...instance, cover } }));
  const { witness } = await check();
  assert.deepEqual(
    witness?.map(([row, col]) => instance.grid[row][col]),
    [0],
  );

  await followHints(async () => {
    const { action, move } = await must(api.POST(`${path}/hint`, { body: { ...instance, cover } }));
    if (action === "done") return action;
    assert.ok(move);
    cover.rows = applied(action, cover.rows, move.rows);
    cover.cols = applied(action, cover.cols, move.cols);
    return "moved";
  });
  assert.ok((await check()).correct);

  const { proof, steps } = await must(
    api.POST(`${path}/solve`, {
      body: instance,
      params: { query: { include: ["proof", "steps"] } },
    }),
  );
  const boards = cover.rows.length + cover.cols.length;
  assert.equal(proof?.holes.length, boards);
  assert.equal(steps?.filter(({ kind }) => kind === "augment").length, boards);
}

async function uniValue() {
  const path = "/v1/problems/uni-value";
  const { instance } = await must(api.POST(`${path}/generate`, { body: wish }));
  let target = Math.min(...instance.grid.flat()) - instance.x;
  const check = () => must(api.POST(`${path}/check`, { body: { ...instance, target } }));
  assert.equal((await check()).verdict, "suboptimal");

  await followHints(async () => {
    const { action } = await must(api.POST(`${path}/hint`, { body: { ...instance, target } }));
    if (action === "done") return action;
    target += action === "raise" ? instance.x : -instance.x;
    return "moved";
  });
  assert.ok((await check()).correct);

  const { answer, choices, steps } = await must(
    api.POST(`${path}/solve`, { body: { ...instance, include: ["choices", "steps"] } }),
  );
  assert.equal(choices?.min_target, target);
  assert.equal(steps?.at(-1)?.answer, answer);

  const body = { ...instance, answer: answer + 1 };
  const { results } = await must(
    api.POST("/v1/batch", {
      body: { requests: [{ problem: "uni-value", operation: "check", body }] },
    }),
  );
  assert.deepEqual(
    results.map(({ body }) => "verdict" in body && body.verdict),
    ["wrong_answer"],
  );
  const { error } = await api.POST(`${path}/solve`, { body: { ...instance, x: 0 } });
  assert.equal(error?.pointer, "/x");
}

const EXERCISES: Record<string, () => Promise<void>> = {
  "adjacent-ones": adjacentOnes,
  "line-cover": lineCover,
  "uni-value": uniValue,
};

for (const { id } of (await must(api.GET("/v1/problems"))).problems) {
  const entry = await must(api.GET("/v1/problems/{id}", { params: { path: { id } } }));
  const exercise = EXERCISES[entry.id];
  assert.ok(exercise, `there is no exercise for ${id}`);
  await exercise();
  console.log(id);
}
