// The reference at /docs.
import assert from "node:assert/strict";
import { pageTests, refused } from "./support/browser.js";
import { downloaded, shell } from "./support/solve.js";

const test = pageTests();

const contractOf = async ({ root }) => (await fetch(`${root}openapi.json`)).json();

async function openDocs(visitor, id) {
  await visitor.page.goto(`${visitor.root}docs#${id}`);
  const operation = visitor.page.locator(`#${id}`);
  await operation.locator(".example").first().waitFor();
  return operation;
}

async function run(visitor, example) {
  await example.getByRole("button", { name: "Run" }).click();
  await visitor.settle();
  return example.getByRole("status").textContent();
}

test("every operation is there, with its errors, and every example runs", async (visitor) => {
  const operations = Object.values((await contractOf(visitor)).paths).flatMap(Object.values);
  await visitor.open();
  await visitor.page.getByRole("link", { name: "API", exact: true }).click();
  for (const { operationId, responses } of operations) {
    const section = visitor.page.locator(`#${operationId}`);
    await section.locator("summary").first().click();
    await section.locator(".example").first().waitFor();
    assert.ok(visitor.page.url().endsWith(`/docs#${operationId}`));
    const errors = Object.keys(responses).filter((status) => status >= 300);
    assert.deepEqual(await section.locator(".errors dt").allTextContents(), errors);
    assert.doesNotMatch(await section.textContent(), /undefined|\[object|`/);
    for (const example of await section.locator(".example").all()) {
      assert.match(await run(visitor, example), /^Status 200/, operationId);
    }
  }
});

test("the copied command gets what Run gets, for each kind of example", async (visitor) => {
  const operation = await openDocs(visitor, "solveLineCover");
  const replies = [];
  for (const example of await operation.locator(".example").all()) {
    await run(visitor, example);
    await example.getByRole("button", { name: "Copy command" }).click();
    await example.getByText("Copied").waitFor();
    const printed = await shell(await visitor.clipboard());
    const shown = await example.getByLabel("Reply").textContent();
    assert.equal(shown.replace(/\s/g, ""), printed.replace(/\s/g, ""));
    replies.push(shown);
  }
  assert.ok(replies.some((reply) => reply.startsWith("Answer: 2 boards")));
});

test("whatever the contract gains is shown, and its text stays text", async (visitor) => {
  const contract = await contractOf(visitor);
  const node = { $ref: "#/components/schemas/Tree" };
  contract.components.schemas.Tree = {
    allOf: [
      { required: ["size"], properties: { size: { type: "integer", minimum: 1, maximum: 9 } } },
      { properties: { kind: { enum: ["oak"], description: "<i>A</i> `kind`" }, left: node } },
    ],
  };
  const content = { "application/json": { schema: node } };
  const post = { operationId: "grow", tags: ["new"], requestBody: { content }, responses: {} };
  contract.paths["/v1/grow"] = { post };
  await visitor.page.route("**/openapi.json", (route) => route.fulfill({ json: contract }));
  const operation = await openDocs(visitor, "grow");
  assert.deepEqual(await operation.locator("dt, .type, dd .prose p").allTextContents(), [
    ...["size required", "integer from 1 to 9"],
    ...["kind", '"oak"', "<i>A</i> kind"],
    ...["left", "object"],
  ]);
  await operation.getByText("Fields of left").click();
  await operation.locator("dd dt", { hasText: "size" }).waitFor();
});

test(
  "an edited body is sent, and a reply of megabytes is cut short but downloads whole",
  async (visitor) => {
    const example = (await openDocs(visitor, "generateUniValue")).locator(".example").first();
    await example.getByLabel("Body").fill('{"rows":0}');
    assert.match(await run(visitor, example), /^Status 422/);
    assert.match(await example.getByLabel("Reply").textContent(), /"pointer": "\/rows"/);

    await example.getByLabel("Body").fill('{"rows":1000,"cols":1000,"family":"wide","seed":1}');
    assert.match(await example.getByLabel("Command").textContent(), /"wide"/);
    assert.match(await run(visitor, example), /^Status 200 · \d+,\d{3},\d{3} bytes, cut short/);
    assert.ok((await example.textContent()).length < 10_000);
    assert.equal(JSON.parse(await downloaded(visitor, "Download")).instance.grid.length, 1000);
  },
  { errors: [refused(422)] },
);

test(
  "the {id} in a path can be edited",
  async (visitor) => {
    const entry = await openDocs(visitor, "getProblem");
    const id = entry.getByLabel("id", { exact: true });
    await id.fill("uni-value");
    assert.match(await entry.getByLabel("Command").textContent(), /\/v1\/problems\/uni-value'/);
    await run(visitor, entry);
    assert.match(await entry.getByLabel("Reply").textContent(), /"id": "uni-value"/);
    await id.fill("a/b?");
    assert.match(await run(visitor, entry), /^Status 404/);
    assert.match(await entry.getByLabel("Command").textContent(), /problems\/a%2Fb%3F'/);
  },
  { errors: [refused(404)] },
);

test("every limit of a suite has a description, wherever it is shown", async (visitor) => {
  const operation = await openDocs(visitor, "makeTestsUniValue");
  await operation.locator("summary", { hasText: "max_rows" }).click();
  await operation.getByText("Fields of limits").click();
  const limits = operation.locator(
    ".fields > div:has(> dt:is(:has-text('max_'), :has-text('min_')))",
  );
  // Each of the six is in the body, in the query and in the reply.
  await limits.nth(17).waitFor();
  for (const limit of await limits.all()) {
    assert.notEqual(await limit.locator(".prose").textContent(), "", await limit.textContent());
  }
});

test(
  "on a phone, Run brings its reply into view",
  async (visitor) => {
    for (const id of ["solveLineCover", "getProblem", "batch"]) {
      const example = (await openDocs(visitor, id)).locator(".example").first();
      await example.evaluate((card) => card.firstChild.scrollIntoView({ block: "end" }));
      await run(visitor, example);
      const { y, height } = await example.locator(".outcome").boundingBox();
      assert.ok(y >= 0 && y + height <= 640, `${id}: from ${y} to ${y + height}`);
    }
  },
  { viewport: { width: 360, height: 640 } },
);

const KEY = "a-key-for-the-reference";
const env = { GRIDSOLVE_API_KEYS: KEY };

test(
  "before any Run, a command has the key just if it needs one, and says where to put it",
  async (visitor) => {
    const commandOf = async (id) =>
      (await openDocs(visitor, id)).getByLabel("Command").first().textContent();
    for (const id of ["solveUniValue", "batch", "getMetrics"]) {
      const command = await commandOf(id);
      await assert.rejects(shell(command), /GRIDSOLVE_KEY: set this variable to your API key/);
      assert.match(await shell(`GRIDSOLVE_KEY=${KEY}; ${command}`), /"answer"|^# HELP/);
    }
    for (const id of ["generateUniValue", "getProblem"]) {
      assert.match(await shell(await commandOf(id)), /"instance"|"statement"/);
    }
  },
  { env, flags: ["--public", "generate"] },
);

for (const [open, keyed] of [
  ["solve,check,hint,generate,tests,code", ["getMetrics"]],
  ["metrics", ["solveUniValue", "batch"]],
]) {
  test(
    `with --public ${open}, only the other commands have the key`,
    async (visitor) => {
      for (const id of ["solveUniValue", "batch", "getMetrics"]) {
        const command = (await openDocs(visitor, id)).getByLabel("Command").first();
        assert.equal(/GRIDSOLVE_KEY/.test(await command.textContent()), keyed.includes(id), id);
      }
    },
    { env, flags: ["--public", open] },
  );
}

test(
  "Run asks for a key if the server wants one",
  async (visitor) => {
    const example = await openDocs(visitor, "getMetrics");
    await example.getByRole("button", { name: "Run" }).click();
    await visitor.page.getByLabel("API key").fill(KEY);
    await visitor.press("Use this key");
    assert.match(await example.textContent(), /Bearer \$\{GRIDSOLVE_KEY.*Status 200/s);
  },
  { env, errors: [refused(401)] },
);
