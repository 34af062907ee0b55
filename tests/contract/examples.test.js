// An example of a request and the example of a reply with the same name are one real exchange.
// errors.test.js provokes the examples of errors.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startApi } from "./support/api.js";
import { operationsOf } from "./support/document.js";
import { assertLikeExample } from "./support/elision.js";

const examplesIn = ({ content }) =>
  Object.entries(content).flatMap(([type, { schema, examples = {} }]) =>
    Object.entries(examples).map(([name, { value }]) => ({ name, type, schema, value })),
  );

const namesOf = (examples) => examples.map(({ name }) => name).sort();

test("the examples in openapi.yaml", async (t) => {
  const api = await startApi(t);
  for (const { operationId, path, requestBody, responses } of operationsOf(api.document)) {
    const replies = examplesIn(responses[200]);
    const requests = requestBody ? examplesIn(requestBody) : [];
    if (requestBody) {
      assert.notEqual(requests.length, 0, `${operationId} has no example`);
      assert.deepEqual(namesOf(requests), namesOf(replies));
    }
    for (const expected of replies) {
      await t.test(`${operationId}: ${expected.name}`, async () => {
        const request = requests.find(({ name }) => name === expected.name);
        if (request) api.assertValid(request.schema, request.value);
        const reply = await (request
          ? api.post(path, request.value, { "Content-Type": request.type, Accept: expected.type })
          : api.get(path));
        assert.equal(reply.type, expected.type, reply.text);
        assertLikeExample(reply.body, expected.value);
      });
    }
  }
});
