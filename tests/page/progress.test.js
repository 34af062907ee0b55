// What the page remembers of how far a learner has come.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { pageTests, placesOf } from "./support/browser.js";
import { run, solutionsOf } from "./support/code.js";

const test = pageTests();

const pressed = (visitor) => visitor.places('tile[aria-pressed="true"]');

/** What Progress says of each problem. */
async function records(visitor) {
  await visitor.follow("Progress");
  return visitor.page
    .locator(".record")
    .evaluateAll((cards) =>
      cards.map((card) => [...card.querySelectorAll("h4, a")].map((part) => part.textContent)),
    );
}

async function solve(visitor) {
  const { cover } = await visitor.exercise(["cover"]);
  for (const place of placesOf(cover)) await visitor.tile(place).click();
  await visitor.press("Check");
}

test("a verdict outlasts a reload, and an exercise stays solved", async (visitor) => {
  const badge = visitor.page.getByText("Solved before");
  await visitor.open();
  await visitor.press("Check");
  const [words, witness] = [await visitor.text("feedback"), await visitor.places("witness")];
  await visitor.reload();
  assert.equal(await visitor.text("feedback"), words);
  assert.deepEqual(await visitor.places("witness"), witness);

  await solve(visitor);
  await visitor.reload();
  assert.match(await visitor.text("feedback"), /^Solved/);
  assert.ok(await badge.isHidden());
  await visitor.press("Reset");
  await visitor.reload();
  assert.equal(await visitor.text("feedback"), "");
  assert.ok(await badge.isVisible());
});

test("Progress lists exercises and levels, each a click away", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ seed: "<b>1" });
  await solve(visitor);
  await visitor.open({ difficulty: "hard", seed: 2 });
  await page.getByLabel("Fewest").fill("5");
  await visitor.open({ seed: "only looked at" });
  await visitor.open({ problem: "uni-value", view: "code" });
  await run(visitor, (await solutionsOf(visitor, "uni-value"))[0].code);

  assert.deepEqual(await records(visitor), [
    [
      "Code",
      "JavaScript not started",
      "Unfinished: 1",
      "Hard seed 2",
      "Solved: 1",
      "Easy seed <b>1",
    ],
    ["Code", "JavaScript not started", "Unfinished: 0", "Solved: 0"],
    ["Code", "JavaScript reached contest", "Unfinished: 0", "Solved: 0"],
  ]);
  await visitor.follow("Hard seed 2");
  assert.equal(await page.getByLabel("Fewest").inputValue(), "5");
  assert.equal(await visitor.focus(), "practise-title");
  await visitor.follow("Progress");
  await visitor.follow("reached contest");
  assert.match(await page.getByLabel("Your code").inputValue(), /minOperations.*sort/s);
});

test("practising pushes out neither code nor what was solved", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "code" });
  await page.getByLabel("Your code").fill("// mine");
  await visitor.follow("Practise");
  await solve(visitor);
  await page.evaluate(async () => {
    const { save } = await import("/web/storage.js");
    for (let seed = 0; seed < 200; seed++) save(`practise/line-cover/easy/${seed}`, {});
  });
  assert.deepEqual((await records(visitor))[0], [
    "Code",
    "JavaScript no level yet",
    "Unfinished: 0",
    "Solved: 1",
    "Easy seed 7",
  ]);
});

test("each problem and each difficulty keeps its own place", async (visitor) => {
  const choose = async (difficulty) => {
    await visitor.view.getByLabel(difficulty).check();
    await visitor.settle();
  };
  await visitor.open({ difficulty: "medium" });
  await visitor.view.locator(".tiles button").first().click();
  const flips = await pressed(visitor);
  await choose("Hard");
  await visitor.press("Next");
  const hard = visitor.address;
  await visitor.follow("Cover the holes");
  await choose("Easy");
  await visitor.press("Next");
  const holes = visitor.address;
  await visitor.reload();

  await visitor.follow("Remove adjacent ones");
  assert.deepEqual(visitor.address, hard);
  await choose("Medium");
  assert.equal(visitor.address.seed, "7");
  assert.deepEqual(await pressed(visitor), flips);
  await visitor.follow("Cover the holes");
  assert.deepEqual(visitor.address, holes);
});

// The sample is what a browser held after using the release that wrote version 1.
test("work that was saved before there was any progress opens whole", async (visitor) => {
  const { page } = visitor;
  const sample = await readFile(new URL("support/saved-version-1.json", import.meta.url), "utf8");
  await page.goto(`${visitor.root}healthz`);
  await page.evaluate((text) => localStorage.setItem("gridsolve.work", text), sample);
  await visitor.open();
  assert.deepEqual(
    (await records(visitor)).map((record) => record.slice(2, -1)),
    [
      ["Unfinished: 1", "Medium seed week/3"],
      ["Unfinished: 1", "Hard seed 11"],
      ["Unfinished: 1", "Medium seed 191"],
    ],
  );
  await visitor.follow("Cover the holes");
  assert.equal(await visitor.text("tally"), "2 boards");
  await visitor.follow("Make a grid uni-value");
  await visitor.press("Check");
  assert.match(await visitor.text("feedback"), /^Solved.*-1 is right/);
  await visitor.follow("Solve your own");
  assert.equal(await visitor.text("headline"), "4 steps to 4");

  await visitor.follow("Progress");
  await visitor.follow("seed week/3");
  assert.equal(await page.getByLabel("Fewest").inputValue(), "9");
  const [, { history }] = JSON.parse(sample).entries[0];
  for (const { attempt } of history.slice(1).reverse()) {
    assert.deepEqual(await pressed(visitor), attempt);
    await visitor.press("Undo");
  }
  assert.equal(await visitor.text("tally"), "0 flips");
});
