// How a pasted text is read, and the fixes that are offered where it cannot be.
import assert from "node:assert/strict";
import { pageTests, refused } from "./support/browser.js";
import { assertCurlMatches, choose, paste } from "./support/solve.js";

const test = pageTests();

const CONTEST = "3 3 1\n1 2 3\n4 5 6\n7 8 9\n";

const ARRIVALS = {
  pasted: paste,
  chosen: (visitor, text) => choose(visitor, "input.txt", text),
  async typed(visitor, text) {
    await visitor.page.locator("#grid").press("ControlOrMeta+a");
    await visitor.page.keyboard.type(text);
    await visitor.press("Solve");
  },
};

for (const [how, arrive] of Object.entries(ARRIVALS)) {
  test(`a ${how} grid does not take the sample's x, and says how it was read`, async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "solve" });
    await arrive(visitor, CONTEST);
    assert.equal(await visitor.text("headline"), "20 steps to 5");
    const reading = "Read as 3 rows and 3 columns, with x = 1. The first row is 1 2 3.";
    assert.equal(await visitor.text("reading"), reading);
  });
}

test("an x typed for the coming paste stays, and so does one during an edit", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "solve" });
  await visitor.page.getByLabel("Step x").fill("2");
  await paste(visitor, "2,4\n");
  await visitor.page.keyboard.type("6,8");
  await visitor.press("Solve");
  assert.equal(await visitor.text("headline"), "4 steps to 4");
});

test(
  "a doubtful first line is settled by a button, for that paste alone",
  async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "solve" });
    for (const [reading, size] of [
      ["data", "3 × 2"],
      ["a header", "2 × 2"],
    ]) {
      await visitor.page.getByLabel("Step x").fill("1");
      await paste(visitor, "2 2\n1 2\n3 4\n");
      await visitor.press(`The first line is ${reading}`);
      assert.equal(await visitor.text("size"), size);
      assert.equal(await visitor.focus(), "solve-form");
    }
    await visitor.page.getByLabel("Step x").fill("1");
    await paste(visitor, "5,6\n7,8\n");
    assert.equal(await visitor.text("size"), "2 × 2");
  },
  { errors: [refused(422)] },
);

for (const [problem, style, meaning] of [
  ["adjacent-ones", "one", "a 1"],
  ["line-cover", "hole", "a hole"],
]) {
  test(
    `${problem}: a grid of characters offers each of them, for that paste alone`,
    async (visitor) => {
      await visitor.open({ problem, view: "solve" });
      for (const [mark, place] of Object.entries({ "#": [0, 0], ".": [0, 1] })) {
        await paste(visitor, "#.\n");
        assert.match(await visitor.text("grid-error"), new RegExp(`the one that is ${meaning}.$`));
        await visitor.press(`Choose “${mark}”`);
        assert.deepEqual(await visitor.places(style), [place]);
        assert.equal(await visitor.page.getByLabel("Character").inputValue(), mark);
        assert.ok((await visitor.text("reading")).includes(`Each “${mark}” is a 1.`));
        await assertCurlMatches(visitor);
      }
      await paste(visitor, "10\n01\n");
      assert.equal(await visitor.text("size"), "2 × 2");
      assert.ok(await visitor.page.getByLabel("Character").isHidden());
    },
    { errors: [refused(422)] },
  );
}

test(
  "a list of pairs is drawn in its own numbers, whatever a hole was before",
  async (visitor) => {
    await visitor.open({ problem: "line-cover", view: "solve" });
    await visitor.page.getByLabel("A hole is").selectOption("1");
    await paste(visitor, "3 4\n1 1\n1 3\n2 2\n3 2\n");
    assert.equal(await visitor.text("headline"), "2 boards");
    assert.deepEqual((await visitor.places("hole")).at(-1), [3, 2]);
    assert.match(await visitor.text("reading"), /^Read as 4 rows.* 4 holes.* count from 1.* row 0/);
    assert.equal(await visitor.page.getByLabel("A hole is").inputValue(), "1");
    assert.match(await visitor.text("option-notes"), /^“A hole is” is not used/);
    assert.equal(await visitor.view.locator(".legend li").first().textContent(), "Hole");
    for (const text of ["3 4\n0 0\n0 2\n1 1\n2 1\n", '{"rows":9,"cols":9,"holes":[[1,1]]}']) {
      await paste(visitor, text);
      assert.match(await visitor.text("reading"), /holes?\.$/);
    }
    await paste(visitor, "100\n000\n");
    assert.deepEqual(await visitor.places("hole"), [[0, 0]]);
  },
  { errors: [refused(422)] },
);

test(
  "a cost matrix is offered its format, shows its costs, and keeps them when drawn on",
  async (visitor) => {
    await visitor.open({ problem: "line-cover", view: "solve" });
    await visitor.page.getByLabel("A hole is").selectOption("1");
    await paste(visitor, "0 3 15\n12 0 0\n0 -7 1\n");
    assert.doesNotMatch(await visitor.text("grid-error"), /format/);
    await visitor.press("Read as costs");
    assert.equal(await visitor.text("headline"), "2 boards");
    assert.equal(await visitor.shapes("plank"), 2);
    assert.equal(await visitor.tile([1, 0]).locator(".face").textContent(), "12");
    assert.ok(await visitor.page.getByLabel("A hole is").isHidden());
    await assertCurlMatches(visitor);
    await visitor.tile([2, 1]).click();
    await visitor.settle();
    await visitor.reload();
    assert.equal(await visitor.text("headline"), "3 boards");
    assert.equal(await visitor.page.locator("#hole").inputValue(), "1");
    assert.equal(await visitor.tile([0, 2]).locator(".face").textContent(), "15");
    await visitor.press("Explain this grid");
    assert.equal(await visitor.tile([0, 2]).locator(".face").textContent(), "15");
  },
  { errors: [refused(422)] },
);

test(
  "a format that is chosen first holds for the paste, until pairs are drawn on",
  async (visitor) => {
    const format = visitor.page.getByLabel("Format");
    await visitor.open({ problem: "line-cover", view: "solve" });
    await format.selectOption("pairs");
    await paste(visitor, "0 1\n2 1\n");
    assert.deepEqual(await visitor.places("hole"), [
      [0, 1],
      [2, 1],
    ]);
    await visitor.tile([1, 0]).click();
    await visitor.settle();
    assert.equal(await visitor.text("headline"), "2 boards");
    assert.equal(await format.inputValue(), "");
  },
  { errors: [refused(422)] },
);

test("a literal in braces is a grid, and no request", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "{{1,1,1},{0,0,0}}");
  assert.deepEqual(await visitor.places("flipped"), [[0, 1]]);
});

test("drawing leaves “A hole is” as the visitor set it", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ problem: "line-cover", view: "solve" });
  for (const [hole, drawn] of [
    ["0", "00\n11\n"],
    ["1", "11\n00\n"],
  ]) {
    await page.getByLabel("A hole is").selectOption({ label: hole });
    await paste(visitor, hole === "0" ? '{"grid":["10","00"],"hole":1}' : "10\n00\n");
    await visitor.tile([0, 1]).click();
    await visitor.settle();
    assert.equal(await page.locator("#grid").inputValue(), drawn);
    await paste(visitor, "011\n111\n");
    assert.match(await visitor.text("reading"), new RegExp(`with ${hole} for a hole`));
  }
});

test(
  "an option gives way to a text that has its own value, or no use for one",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open({ problem: "uni-value", view: "solve" });
    await page.getByLabel("Step x").fill("2");
    await paste(visitor, "2 2 1\n1 2\n3 4\n");
    assert.match(await visitor.text("reading"), /with x = 1/);
    assert.equal(await page.getByLabel("Step x").inputValue(), "2");
    assert.match(await visitor.text("option-notes"), /^“Step x” is not used.* has its own x/);
    await paste(visitor, '{"grid":[[1,3]],"x":2}');
    assert.match(await visitor.text("option-notes"), /^“Step x” was 2 .* has been cleared/);
    await page.getByLabel("First line").selectOption("true");
    await visitor.settle();
    assert.equal(await visitor.text("headline"), "1 step to 1");
    assert.equal(await page.getByLabel("First line").inputValue(), "true");
    assert.match(await visitor.text("option-notes"), /“First line” is not used/);

    await page.getByLabel("Step x").fill("2");
    await paste(visitor, "grid = [[1,3]], x = 0");
    assert.match(await visitor.text("grid-error"), /\bx\b/);
    assert.equal(await visitor.text("x-error"), "");
    await page.getByLabel("Step x").fill("1");
    await paste(visitor, "[[1,3]]");
    assert.equal(await visitor.text("headline"), "2 steps to 1");
    assert.equal(await visitor.text("option-notes"), "");
  },
  { errors: [refused(422)] },
);
