// A hint in Practise must be understood by itself, and what it speaks of must be marked.
import assert from "node:assert/strict";
import { pageTests, placesOf } from "./support/browser.js";

const test = pageTests();

/** Words that only Explain defines. */
const JARGON = /\b(odd|even|pair|edge|vertex|cover|line|remainder|median)s?\b/;

async function hint(visitor) {
  await visitor.press("Hint");
  const words = await visitor.text("feedback");
  assert.doesNotMatch(words, JARGON);
  return words;
}

for (const problem of ["adjacent-ones", "line-cover"]) {
  test(`${problem}: a hint names and marks both of two choices that clash`, async (visitor) => {
    await visitor.open({ problem, difficulty: "hard" });
    const { choices } = await visitor.exercise(["choices"]);
    for (const place of placesOf(choices.sometimes)) await visitor.tile(place).click();
    const words = await hint(visitor);
    const name = ([row, col]) => {
      if (problem === "adjacent-ones") return `cell [${row}, ${col}]`;
      return row < 0 ? `column ${col}` : `row ${row}`;
    };
    const [move] = await visitor.places("hint-remove");
    const [rival] = await visitor.places("witness");
    assert.ok(words.includes(`${name(move)}: `) && words.endsWith(`it and ${name(rival)}.`), words);
    assert.equal(await visitor.tile(rival).getAttribute("aria-pressed"), "true");
  });
}

test("uni-value: once Impossible is chosen, no hint points at it", async (visitor) => {
  await visitor.open({ problem: "uni-value", difficulty: "medium", seed: 191 });
  const { proof } = await visitor.exercise(["proof"]);
  await hint(visitor);
  assert.deepEqual(await visitor.places("witness"), proof.cells);
  await visitor.view.locator("button.hinted", { hasText: "Impossible" }).click();
  assert.match(await hint(visitor), /^Nothing left to do/);
  assert.equal(await visitor.view.locator(".hinted").count(), 0);
});

test("uni-value: a hint marks the cells that pull the target their way", async (visitor) => {
  await visitor.open({ problem: "uni-value", difficulty: "hard" });
  const { grid, x } = (await visitor.exercise()).instance;
  const values = grid.flat();
  const [least, most] = [Math.min(...values), Math.max(...values)];
  await hint(visitor);
  for (const [target, words, style, expected] of [
    [least, /More than half .* greater/, "hint-add", values.filter((value) => value > least)],
    [most, /More than half .* less/, "hint-remove", values.filter((value) => value < most)],
    [least + 1, new RegExp(`No cell can reach it in steps of ${x}`), "hint-add", []],
  ]) {
    await visitor.page.locator("#target").fill(String(target));
    assert.match(await hint(visitor), words);
    const marked = (await visitor.places(style)).map(([row, col]) => grid[row][col]);
    assert.deepEqual(marked, expected);
  }
});
