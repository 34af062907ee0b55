import assert from "node:assert/strict";
import { pageTests, placesOf } from "./support/browser.js";

const test = pageTests();

for (const problem of ["adjacent-ones", "line-cover"]) {
  test(`${problem}: a least cover is accepted`, async (visitor) => {
    await visitor.open({ problem });
    const { cover, answer } = await visitor.exercise(["cover"]);
    for (const place of placesOf(cover)) await visitor.tile(place).click();
    assert.match(await visitor.text("tally"), new RegExp(`^${answer} `));
    await visitor.press("Check");
    assert.match(await visitor.text("feedback"), /^Solved/);
  });

  test(`${problem}: a failed attempt has its witness marked`, async (visitor) => {
    await visitor.open({ problem });
    const { instance, cover } = await visitor.exercise(["cover"]);
    const empty = Array.isArray(cover) ? [] : {};
    const { witness, detail } = await visitor.ask(problem, "check", { ...instance, cover: empty });
    await visitor.press("Check");
    assert.ok((await visitor.text("feedback")).includes(detail));
    assert.deepEqual(await visitor.places("witness"), witness);

    await visitor.tile(placesOf(cover)[0]).click();
    assert.deepEqual(await visitor.places("witness"), []);
    assert.equal(await visitor.text("feedback"), "");
  });

  test(`${problem}: hints lead from a bad start to the end`, async (visitor) => {
    await visitor.open({ problem });
    const buttons = await visitor.view.locator(".tiles button").all();
    for (const button of buttons) await button.click();
    const { answer } = await visitor.exercise();
    for (let moves = 0; ; moves++) {
      assert.ok(moves <= buttons.length + answer);
      await visitor.press("Hint");
      if ((await visitor.text("feedback")).startsWith("Nothing left")) break;
      await visitor.view.locator(".tiles :is(.hint-add, .hint-remove)").click();
    }
    await visitor.press("Check");
    assert.match(await visitor.text("feedback"), /^Solved/);

    await visitor.press("Reset");
    await visitor.press("Hint");
    assert.equal((await visitor.places("hint-add")).length, 1);
  });
}

test("uni-value: the median is accepted, and another exercise follows", async (visitor) => {
  await visitor.open({ problem: "uni-value", difficulty: "hard" });
  const { target, answer } = await visitor.exercise();
  await visitor.view
    .getByRole("button", { name: new RegExp(`: ${target}$`) })
    .first()
    .click();
  assert.match(await visitor.text("tally"), new RegExp(` ${answer} steps$`));
  await visitor.press("Check");
  assert.match(await visitor.text("feedback"), /^Solved/);
  await visitor.press("Try another");
  assert.notEqual(visitor.address.seed, "7");
  assert.equal(await visitor.page.getByLabel("Target", { exact: true }).inputValue(), "");
});

test("uni-value: hints lead from a target out of reach to the end", async (visitor) => {
  await visitor.open({ problem: "uni-value", difficulty: "hard" });
  const { instance, target } = await visitor.exercise();
  await visitor.press("Hint");
  await visitor.page.locator("input.hinted").fill(String(target + 2 * instance.x + 1));
  for (let moves = 0; ; moves++) {
    assert.ok(moves <= 3);
    await visitor.press("Hint");
    if ((await visitor.text("feedback")).startsWith("Nothing left")) break;
    await visitor.page.locator("button.hinted").click();
  }
  await visitor.press("Check");
  assert.match(await visitor.text("feedback"), /^Solved/);
});

test("uni-value: an impossible grid shows its witness, and accepts Impossible", async (visitor) => {
  await visitor.open({ problem: "uni-value", difficulty: "medium" });
  const { answer, proof } = await visitor.exercise(["proof"]);
  assert.equal(answer, -1);
  await visitor.tile([0, 0]).click();
  await visitor.press("Check");
  assert.deepEqual(await visitor.places("witness"), [proof.cells[1]]);
  await visitor.press("Hint");
  await visitor.page.locator("button.hinted", { hasText: "Impossible" }).click();
  await visitor.press("Check");
  assert.match(await visitor.text("feedback"), /^Solved/);
});

test("undo takes back a move or a reset, and work outlasts a look at Explain", async (visitor) => {
  await visitor.open();
  const [first, second] = await visitor.places("one");
  await visitor.tile(first).click();
  await visitor.tile(second).click();
  await visitor.press("Reset");
  assert.deepEqual(await visitor.places("flipped"), []);
  await visitor.press("Undo");
  assert.deepEqual(await visitor.places("flipped"), [first, second]);
  await visitor.press("Undo");
  await visitor.follow("Show me how");
  await visitor.follow("Practise");
  assert.deepEqual(await visitor.places("flipped"), [first]);
});

test("the address holds the exercise, for a link and for Back", async (visitor) => {
  const { page } = visitor;
  await page.goto(visitor.root);
  await visitor.settle();
  await visitor.follow("Cover the holes");
  await visitor.view.getByLabel("Hard").check();
  await visitor.settle();
  const { problem, difficulty, seed } = visitor.address;
  assert.deepEqual([problem, difficulty], ["line-cover", "hard"]);
  const holes = await visitor.places("hole");
  await visitor.press("Copy link");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const link = await visitor.clipboard();

  await page.evaluate(() => (Math.random = () => 1));
  await visitor.press("Next");
  assert.notDeepEqual(await visitor.places("hole"), holes);
  await page.goBack();
  await page.locator("#seed", { hasText: seed }).waitFor();
  await visitor.settle();
  assert.deepEqual(await visitor.places("hole"), holes);

  await page.goto(link);
  await visitor.settle();
  assert.deepEqual(await visitor.places("hole"), holes);
});

test("a next grid of the same size has its own 1s for buttons", async (visitor) => {
  await visitor.open();
  const { rows, cols } = await visitor.exercise();
  let seed = 10000;
  for (; ; seed++) {
    const wish = { seed, difficulty: "easy" };
    const { grid } = (await visitor.ask("adjacent-ones", "generate", wish)).instance;
    if (grid.length === rows && grid[0].length === cols) break;
  }
  await visitor.page.evaluate((n) => (Math.random = () => (n - 9999.5) / 90000), seed);
  await visitor.press("Next");
  assert.equal(visitor.address.seed, String(seed));
  assert.deepEqual(await visitor.places("tile:is(button)"), await visitor.places("one"));
});

test("an address with nonsense in it still opens, and its seed stays text", async (visitor) => {
  const seed = "<b>7</b>";
  await visitor.open({ problem: "constructor", difficulty: "epic", view: "none", seed });
  assert.deepEqual(visitor.address, { problem: "adjacent-ones", difficulty: "easy", seed });
  assert.equal(await visitor.text("seed"), seed);
});

test("a late verdict does not land on a newer attempt", async (visitor) => {
  await visitor.open();
  const call = await visitor.hold("check");
  await visitor.page.getByRole("button", { name: "Check" }).click();
  await call.held;
  await visitor.tile((await visitor.places("one"))[0]).click();
  await call.release();
  assert.equal(await visitor.text("feedback"), "");
  assert.deepEqual(await visitor.places("witness"), []);
});

test("a late exercise does not replace a newer one", async (visitor) => {
  await visitor.open();
  const call = await visitor.hold("generate");
  await visitor.view.getByLabel("Medium").check();
  await call.held;
  await visitor.view.getByLabel("Hard").check();
  await visitor.settle();
  await call.release();
  const { grid } = (await visitor.exercise()).instance;
  const shown = await visitor.view.locator("[role=gridcell] .face").allTextContents();
  assert.deepEqual(shown.map(Number), grid.flat());
});

test("a link to what is on show adds nothing for Back to undo", async (visitor) => {
  await visitor.open();
  const entries = () => visitor.page.evaluate(() => history.length);
  const before = await entries();
  await visitor.follow("Remove adjacent ones");
  await visitor.follow("Practise");
  assert.equal(await entries(), before);
});

test("the address may be in any case", async (visitor) => {
  await visitor.open({ problem: "Line-Cover", difficulty: "HARD", view: "Explain", seed: "Ab" });
  const address = { problem: "line-cover", difficulty: "hard", seed: "Ab", view: "explain" };
  assert.deepEqual(visitor.address, address);
});

test("a typed target is undone whole, and not digit by digit", async (visitor) => {
  await visitor.open({ problem: "uni-value" });
  const target = visitor.page.getByLabel("Target", { exact: true });
  await visitor.tile([0, 0]).click();
  const clicked = await target.inputValue();
  for (const typed of ["-123", "456"]) {
    await target.clear();
    await target.pressSequentially(typed);
    await visitor.press("Check");
  }
  for (const expected of ["-123", clicked, ""]) {
    await visitor.press("Undo");
    assert.equal(await target.inputValue(), expected);
  }
});
