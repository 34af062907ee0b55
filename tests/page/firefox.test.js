// A short visit to each view in Firefox. The other files use Chromium.
import assert from "node:assert/strict";
import { pageTests, placesOf } from "./support/browser.js";
import { CRASHES, escapeAttempts, run, tryRecursiveKuhn } from "./support/code.js";

const test = pageTests("firefox");

test("Practise, Progress and Explain", async (visitor) => {
  await visitor.open({ problem: "line-cover" });
  assert.equal(await visitor.page.getByText("too old").count(), 0);
  await visitor.press("Hint");
  assert.equal((await visitor.places("hint-add")).length, 1);
  const { cover } = await visitor.exercise(["cover"]);
  for (const place of placesOf(cover)) await visitor.tile(place).click();
  await visitor.press("Check");
  await visitor.reload();
  assert.match(await visitor.text("feedback"), /^Solved/);
  await visitor.follow("Progress");
  assert.match(await visitor.text("records"), /Solved: 1Easy seed 7/);
  await visitor.follow("Explain");
  await visitor.press("Next step");
  assert.match(await visitor.text("caption"), /^Step 2/);
});

test(
  "Code",
  async (visitor) => {
    await visitor.open({ view: "code" });
    const area = visitor.page.getByLabel("Your code");
    await area.fill("");
    await area.pressSequentially("{\na\n}");
    assert.equal(await area.inputValue(), "{\n    a\n}");
    for (const [code, verdict] of CRASHES) assert.match(await run(visitor, code), verdict);
    const attempts = escapeAttempts(`${visitor.root}web/too-old.js`);
    assert.match(await run(visitor, attempts), /Printed: nothing\n$/);
    assert.equal(await tryRecursiveKuhn(visitor), "Best level so far: textbook");
  },
  { errors: [/Content-Security-Policy/] },
);

test("Solve your own, on tiles and on the canvas", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "solve" });
  await page.locator("#grid").fill("110\n011\n");
  await visitor.press("Solve");
  assert.equal((await visitor.places("flipped")).length, 2);
  await page.locator("#grid").fill(`${"1".repeat(40)}\n`.repeat(30));
  await visitor.press("Solve");
  assert.equal(await visitor.text("headline"), "600 flips");
  await visitor.press("Zoom in");
  assert.ok(await visitor.view.locator("canvas").isVisible());
});

test("the reference", async ({ page, root }) => {
  await page.goto(`${root}docs/#hintAdjacentOnes`);
  const example = page.locator("#hintAdjacentOnes .example").first();
  await example.getByRole("button", { name: "Run" }).click();
  await example.getByText("Status 200").waitFor();
  assert.equal(page.url(), `${root}docs#hintAdjacentOnes`);
});
