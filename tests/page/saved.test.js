// The work that the page keeps in the browser.
import assert from "node:assert/strict";
import { pageTests, PROBLEMS, refused } from "./support/browser.js";
import { choose, paste } from "./support/solve.js";

const test = pageTests();

const KEY = "gridsolve.work";
const EXERCISE = "practise/adjacent-ones/easy/7";

const stored = ({ page }) => page.evaluate((key) => localStorage.getItem(key), KEY);
const pressed = (visitor) => visitor.places('tile[aria-pressed="true"]');
const box = ({ page }) => page.locator("#grid").inputValue();

async function store(visitor, text) {
  await visitor.page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await visitor.reload();
}

const version1 = (entries) => JSON.stringify({ version: 1, entries });

for (const problem of PROBLEMS) {
  test(`${problem}: work and its undo outlast a reload and other exercises`, async (visitor) => {
    const { page } = visitor;
    await visitor.open({ problem, difficulty: "hard" });
    const buttons = visitor.view.locator(".tiles button");
    await buttons.nth(0).click();
    const first = await pressed(visitor);
    await buttons.nth(1).click();
    const second = await pressed(visitor);
    await page.getByLabel("Fewest").fill("12");

    await visitor.reload();
    await visitor.press("Next");
    assert.deepEqual(await pressed(visitor), []);
    await page.goBack();
    await page.locator("#seed", { hasText: /^7$/ }).waitFor();
    for (const difficulty of ["Easy", "Hard"]) await visitor.view.getByLabel(difficulty).check();
    for (const id of [PROBLEMS.find((other) => other !== problem), problem]) {
      await page.click(`[data-to="${id}"]`);
      await visitor.settle();
    }
    assert.deepEqual(await pressed(visitor), second);
    assert.equal(await page.getByLabel("Fewest").inputValue(), "12");
    await visitor.press("Undo");
    assert.deepEqual(await pressed(visitor), first);
    await visitor.press("Undo");
    assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);
  });
}

test("version 1 of the format opens, as docs/page.md gives it", async (visitor) => {
  await visitor.open({ problem: "line-cover" });
  const history = [{ attempt: [] }, { attempt: [[0, -1]] }];
  await store(
    visitor,
    version1([
      ["practise/line-cover/easy/7", { history, answer: "3" }],
      ["practise/uni-value/easy/7", { history: [{}, { attempt: null }], answer: "" }],
      ["solve/uni-value", [{ source: "2,4\n6,8\n", options: { x: "2", header: "false" } }]],
    ]),
  );
  assert.deepEqual(await pressed(visitor), [[0, -1]]);
  assert.equal(await visitor.page.getByLabel("Fewest").inputValue(), "3");
  await visitor.follow("Make a grid uni-value");
  assert.equal(await visitor.page.getByRole("button", { pressed: true }).innerText(), "Impossible");
  await visitor.follow("Solve your own");
  assert.equal(await visitor.text("headline"), "4 steps to 4");
});

test("what cannot be read starts afresh", async (visitor) => {
  await visitor.open();
  const [one] = await visitor.places("one");
  const [zero] = await visitor.places("zero");
  const work = (attempt) => [[EXERCISE, { history: [{ attempt }], answer: 5 }]];
  for (const text of [
    "{",
    "null",
    version1([1]),
    JSON.stringify({ version: 2, entries: work([one]) }),
    ...[[zero], [one, one], [[99, 0]], "x"].map((attempt) => version1(work(attempt))),
    version1([[EXERCISE, { history: [null] }]]),
    ...[null, { detail: "", mistakes: [], witness: [[99, 0]] }].map((solution) =>
      version1([[EXERCISE, { history: [{ attempt: [] }], verdicts: { solution } }]]),
    ),
  ]) {
    await store(visitor, text);
    assert.equal(await visitor.text("tally"), "0 flips", text);
  }
  const drafts = [null, { source: 1, options: {} }, { source: { size: 9 }, options: {} }];
  await store(visitor, version1([["solve/adjacent-ones", drafts]]));
  await visitor.follow("Solve your own");
  assert.equal(await visitor.text("size"), "6 × 7");
});

test("with storage blocked, work still lasts for the visit", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  });
  await visitor.open();
  assert.match(await visitor.text("unsaved"), /^Your work is not being saved/);
  await visitor.tile((await visitor.places("one"))[0]).click();
  await visitor.follow("Cover the holes");
  await visitor.follow("Remove adjacent ones");
  assert.equal(await visitor.text("tally"), "1 flip");
  await visitor.follow("Solve your own");
  await choose(visitor, "long.txt", "11\n".repeat(20_000));
  assert.equal(await visitor.text("headline"), "20,000 flips");
});

test("a full storage is told of for as long as some work is not saved", async (visitor) => {
  const { page } = visitor;
  await visitor.open();
  assert.equal(await visitor.text("unsaved"), "");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await page.getByLabel("Fewest").fill("1");
  assert.match(await visitor.text("unsaved"), /not being saved/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await page.getByLabel("Fewest").fill("12");
  assert.equal(await visitor.text("unsaved"), "");
});

for (const isTold of [true, false]) {
  test(`an older tab that is ${isTold ? "" : "not "}told of moves keeps them`, async (visitor) => {
    const { page } = visitor;
    if (!isTold) {
      await page.addInitScript(() =>
        addEventListener("storage", (event) => event.stopImmediatePropagation()),
      );
    }
    await visitor.open();
    const newer = await visitor.inNewTab();
    const ones = (await newer.places("one")).slice(0, 3);
    for (const one of ones) await newer.tile(one).click();
    await page.waitForFunction(
      ([key, last]) => localStorage.getItem(key)?.includes(last),
      [KEY, JSON.stringify(ones)],
    );
    if (isTold) await page.locator("#tally", { hasText: "3 flips" }).waitFor();
    await page.getByLabel("Fewest").press("4");
    await visitor.reload();
    assert.deepEqual(await pressed(visitor), ones);
    assert.equal(await page.getByLabel("Fewest").inputValue(), "4");
    await visitor.press("Undo");
    assert.equal(await visitor.text("tally"), "2 flips");
  });
}

test("Reset clears the number too, and Undo brings both back", async (visitor) => {
  const number = visitor.page.getByLabel("Fewest");
  const state = async () => [await visitor.text("tally"), await number.inputValue()];
  await visitor.open();
  await number.fill("3");
  await visitor.press("Reset");
  assert.deepEqual(await state(), ["0 flips", ""]);
  await visitor.tile((await visitor.places("one"))[0]).click();
  await number.fill("4");
  await visitor.press("Reset");
  await visitor.reload();
  assert.deepEqual(await state(), ["0 flips", ""]);
  await visitor.press("Undo");
  assert.deepEqual(await state(), ["1 flip", "4"]);
});

test("the oldest work gives way, by count and by size", async (visitor) => {
  await visitor.open();
  const [one] = await visitor.places("one");
  for (const [count, length, kept] of [
    [200, 1, 200],
    [20, 99_000, 11],
  ]) {
    const entries = Array.from({ length: count }, (_, i) => [`old/${i}`, "x".repeat(length)]);
    await store(visitor, version1(entries));
    await visitor.tile(one).click();
    const names = JSON.parse(await stored(visitor)).entries.map(([name]) => name);
    assert.deepEqual(names, [...entries.map(([name]) => name), EXERCISE].slice(-kept));
  }
  await visitor.tile(one).evaluate((tile) => Array.from({ length: 150 }, () => tile.click()));
  assert.equal(JSON.parse(await stored(visitor)).entries.at(-1)[1].history.length, 100);
});

test("an own grid outlasts a reload, and Clear and the large example undo", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "110\n011\n");
  await visitor.press("Clear");
  await visitor.reload();
  assert.equal(await box(visitor), "000\n000\n");
  await visitor.press("Undo");
  await visitor.press("Try 1000 × 1000");
  await visitor.press("Undo");
  assert.equal(await box(visitor), "110\n011\n");
  assert.equal(await visitor.text("headline"), "2 flips");

  await visitor.page.locator("#grid").pressSequentially("101");
  const typed = await box(visitor);
  assert.ok((await stored(visitor)).includes(JSON.stringify(typed)));
  await visitor.press("Undo");
  assert.equal(await box(visitor), "110\n011\n");
});

test(
  "Undo gets past a grid whose own x replaced the typed one",
  async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "solve" });
    const sample = await box(visitor);
    await visitor.page.getByLabel("Step x").fill("5");
    await paste(visitor, "grid = [[2,4]], x = 2");
    await visitor.press("Undo");
    assert.equal(await box(visitor), sample);
  },
  { errors: [refused(422)] },
);

test("the reference's link to the bare address resumes the last exercise", async (visitor) => {
  const { page } = visitor;
  const address = { problem: "line-cover", difficulty: "hard", seed: "week/3" };
  await visitor.open();
  await page.getByLabel("Fewest").fill("1");
  await visitor.open(address);
  await visitor.tile([2, -1]).click();
  await visitor.follow("Solve your own");
  await paste(visitor, "01\n");
  await page.goto(`${visitor.root}docs`);
  await page.getByRole("link", { name: "Practise" }).click();
  await page.waitForURL(/seed=/);
  await visitor.settle();
  assert.deepEqual(visitor.address, address);
  assert.deepEqual(await pressed(visitor), [[2, -1]]);

  await page.goto(`${visitor.root}?problem=line-cover`);
  assert.match(visitor.address.seed, /^\d+$/);
  await page.goto(`${visitor.root}?problem=line-cover&difficulty=hard`);
  assert.deepEqual(visitor.address, address);
});
