// Check judges all that was entered, and speaks only of that.
import assert from "node:assert/strict";
import { pageTests, placesOf, refused } from "./support/browser.js";

const test = pageTests();

async function check(visitor, number = "") {
  await visitor.page.getByLabel("Fewest").fill(String(number));
  await visitor.press("Check");
  return visitor.text("feedback");
}

async function lay(visitor, cover) {
  for (const place of placesOf(cover)) await visitor.tile(place).click();
}

test(
  "a number alone is graded, with a possible cause or its fault by the field",
  async (visitor) => {
    await visitor.open();
    const { instance, answer } = await visitor.exercise();
    const twice = { ...instance, answer: 2 * answer };
    const { mistakes } = await visitor.ask("adjacent-ones", "check", twice);
    const feedback = await check(visitor, twice.answer);
    assert.ok(feedback.includes(`A possible cause. ${mistakes[0].detail}`));
    assert.doesNotMatch(feedback, /submit|Your flips/i);

    await check(visitor, "many");
    assert.match(await visitor.text("answer-error"), /"many".* whole number of up to 15 digits/);
    assert.equal(await visitor.page.getByLabel("Fewest").getAttribute("aria-invalid"), "true");

    assert.match(await check(visitor, answer), /^The right number/);
    assert.equal(await visitor.text("answer-error"), "");
  },
  { errors: [refused(422)] },
);

test("a spare board is pointed out, and no method is blamed for the count", async (visitor) => {
  await visitor.open({ problem: "line-cover", difficulty: "easy", seed: "j2" });
  const cover = { rows: [0, 2], cols: [1, 3] };
  const fields = { ...(await visitor.exercise()).instance, cover, answer: 4 };
  const { spare, mistakes } = await visitor.ask("line-cover", "check", fields);
  assert.notDeepEqual(mistakes, []);
  await lay(visitor, cover);
  for (const number of ["", 4]) {
    assert.match(await check(visitor, number), /^It works, but.*without the one on row 0\./);
    assert.doesNotMatch(await visitor.text("feedback"), /cause/);
    assert.deepEqual(await visitor.places("spare"), placesOf(spare));
  }
  await lay(visitor, spare);
  assert.match(await check(visitor), /^Solved/);
});

test("a spare flip is pointed out", async (visitor) => {
  await visitor.open();
  await lay(visitor, await visitor.places("one"));
  const feedback = await check(visitor);
  const spare = await visitor.places("spare");
  assert.equal(spare.length, 1);
  assert.ok(feedback.includes(`without the one in cell [${spare[0].join(", ")}].`), feedback);
});

test("the grid and the number are judged together, each by name", async (visitor) => {
  await visitor.open();
  const { cover, answer } = await visitor.exercise(["cover"]);
  const isSolved = async () => (await visitor.page.locator(".solved").count()) === 1;
  await lay(visitor, cover.slice(0, 1));
  assert.match(await check(visitor, answer), /^That does not work.*Your number. \d+ is right/);
  assert.ok(!(await isSolved()));

  await lay(visitor, cover.slice(1));
  const feedback = await check(visitor, answer + 1);
  assert.match(feedback, /^Only the number is wrong.*Your flips. Correct.*is not the answer/);
  assert.ok(!(await isSolved()));

  assert.match(await check(visitor, answer), /^Solved/);
  assert.ok(await isSolved());
  await visitor.page.getByLabel("Fewest").press("0");
  assert.equal(await visitor.text("feedback"), "");
  assert.ok(!(await isSolved()));
});

test("Enter checks, in Target as in the number", async (visitor) => {
  await visitor.open({ problem: "uni-value" });
  const { target, answer } = await visitor.exercise();
  for (const [id, value] of Object.entries({ target, answer })) {
    await visitor.page.fill(`#${id}`, String(value));
    await visitor.page.press(`#${id}`, "Enter");
    await visitor.settle();
    assert.match(await visitor.text("feedback"), /^Solved/);
  }
});
