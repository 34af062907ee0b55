// Walks the server's catalogue, so a problem, field or value that the contract lacks is noticed.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startApi } from "./support/api.js";
import { membersOf, operationAt, resolve } from "./support/document.js";

const OPERATIONS = ["solve", "check", "hint", "generate", "code"];
const BODY_ONLY = ["grid", "holes", "cover"];

const pathOf = (entry, operation) => `/v1/problems/${entry.id}/${operation}`;
const idsOf = (definitions) => definitions.map(({ id }) => id);
const assertSameSet = (actual, expected) => assert.deepEqual(new Set(actual), new Set(expected));

/** The names with which a refusal ends: "… must be one of: cover, proof". */
const namesOffered = ({ body }) => body.detail.split(": ").pop().split(", ");

function requestSchema(api, path) {
  const operation = operationAt(api.document, path);
  assert.ok(operation, `${path} is not in the contract`);
  return operation.requestBody.content["application/json"].schema;
}

const fieldsOf = (api, path) =>
  Object.fromEntries(membersOf(api.document, requestSchema(api, path)));

/** A request that both the contract and the server must accept. */
function call(api, entry, operation, body) {
  const path = pathOf(entry, operation);
  api.assertValid(requestSchema(api, path), body);
  return api.result(path, body);
}

const solutionIn = ({ cover, target }) => (cover ? { cover } : { target });

const CHECKS = {
  async "takes just the documented fields and parameters"(api, entry) {
    for (const path of OPERATIONS.map((operation) => pathOf(entry, operation))) {
      const known = namesOffered(await api.post(path, { unheard: 1 }));
      assertSameSet(Object.keys(fieldsOf(api, path)), known);
      assertSameSet(
        operationAt(api.document, path).parameters.map((each) => resolve(api.document, each).name),
        known.filter((name) => !BODY_ONLY.includes(name)),
      );
    }
  },

  async "takes just the documented values"(api, entry) {
    const { family, defeats, difficulty } = fieldsOf(api, pathOf(entry, "generate"));
    assertSameSet(family.enum, idsOf(entry.families));
    assertSameSet(defeats.enum, idsOf(entry.mistakes));
    assertSameSet(difficulty.enum, idsOf(entry.difficulties));

    const path = pathOf(entry, "solve");
    const refusal = await api.post(path, { ...entry.examples[0].instance, include: ["unheard"] });
    assertSameSet(fieldsOf(api, path).include.items.enum, namesOffered(refusal));
  },

  async "solves its examples and every family in full, and accepts the solutions"(api, entry) {
    const include = fieldsOf(api, pathOf(entry, "solve")).include.items.enum;
    const cases = [...entry.examples];
    for (const family of idsOf(entry.families)) {
      cases.push(await call(api, entry, "generate", { seed: 1, family }));
    }
    for (const { instance, answer } of cases) {
      const solved = await call(api, entry, "solve", { ...instance, include });
      if (answer !== undefined) assert.equal(solved.answer, answer);
      for (const part of include) assert.ok(part in solved, `${part} is missing`);

      const work = { ...instance, ...solutionIn(solved) };
      const grade = await call(api, entry, "check", { ...work, answer: solved.answer });
      assert.equal(grade.verdict, "optimal");
      const last = await call(api, entry, "hint", work);
      assert.equal(last.action, solved.answer < 0 ? "impossible" : "done");
      const first = await call(api, entry, "hint", instance);
      if (solved.answer > 0) assert.notEqual(first.action, "done");
    }
  },

  async "names each of its mistakes for some wrong answer"(api, entry) {
    for (const defeats of idsOf(entry.mistakes)) {
      const options = { seed: 1, defeats, rows: 4, cols: 4 };
      const { instance } = await call(api, entry, "generate", options);
      const { answer: right } = await call(api, entry, "solve", instance);
      const answers = [-1, right | 0, ...Array(998).keys()];
      const requests = answers.map((answer) => ({
        problem: entry.id,
        operation: "check",
        body: { ...instance, answer },
      }));
      const { results } = await api.result("/v1/batch", { requests });
      assert.ok(
        results.some(({ body }) => idsOf(body.mistakes).includes(defeats)),
        defeats,
      );
    }
  },

  async "gives the same bodies in a batch as alone"(api, entry) {
    const [{ instance, answer }] = entry.examples;
    const bodies = {
      solve: instance,
      check: { ...instance, answer },
      hint: instance,
      generate: { seed: "batch" },
      code: { language: "python", include: ["solutions"] },
    };
    const requests = [];
    const results = [];
    for (const [operation, body] of Object.entries(bodies)) {
      requests.push({ problem: entry.id, operation, body });
      results.push({ status: 200, body: await call(api, entry, operation, body) });
    }
    api.assertValid(requestSchema(api, "/v1/batch"), { requests });
    assert.deepEqual(await api.result("/v1/batch", { requests }), { results });
  },

  async "takes a text grid with the other fields in the query"(api, entry) {
    const [{ instance, answer }] = entry.examples;
    const { grid, ...scalars } = instance;
    const text = `title\n${grid.join("\n")}\n`;
    for (const [operation, more] of [["solve"], ["check", { answer }], ["hint"]]) {
      const query = new URLSearchParams({ ...scalars, ...more, header: true });
      assert.deepEqual(
        await api.result(`${pathOf(entry, operation)}?${query}`, text),
        await call(api, entry, operation, { ...instance, ...more }),
      );
    }
  },

  async "generates from an empty body, and again from the seed that it drew"(api, entry) {
    const drawn = await api.result(pathOf(entry, "generate"), "");
    assert.deepEqual(await call(api, entry, "generate", { seed: drawn.seed }), drawn);
  },
};

test("each problem in the catalogue", async (t) => {
  const api = await startApi(t);
  const ids = idsOf((await api.get("/v1/problems")).body.problems);
  assert.deepEqual(ids, api.document.components.schemas.ProblemId["x-extensible-enum"]);
  for (const id of ids) {
    const entry = (await api.get(`/v1/problems/${id}`)).body;
    for (const [name, check] of Object.entries(CHECKS)) {
      await t.test(`${id} ${name}`, () => check(api, entry));
    }
  }
});
