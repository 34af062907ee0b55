// A small phone, by touch.
import assert from "node:assert/strict";
import { pageTests, PROBLEMS } from "./support/browser.js";
import { paste } from "./support/solve.js";

const test = pageTests();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** The address of a hard exercise with as many rows as any of the first seeds gives. */
async function tallest(visitor, problem) {
  const found = [];
  for (let seed = 0; seed < 40; seed++) {
    const { instance } = await visitor.ask(problem, "generate", { seed, difficulty: "hard" });
    found.push({ seed, rows: instance.grid.length, cols: instance.grid[0].length });
  }
  const [{ seed }] = found.sort((a, b) => b.rows - a.rows || b.cols - a.cols);
  return { problem, difficulty: "hard", seed };
}

async function assertStepFits(visitor) {
  const boxes = await visitor.view
    .locator("#player, #explain-board, #caption")
    .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  const fit = boxes.every(({ top, bottom }) => top > -1 && bottom < 641);
  assert.ok(boxes.length === 3 && fit, await visitor.text("caption"));
}

async function assertEachStepFits(visitor) {
  const next = visitor.page.getByLabel("Next step");
  while (await next.isEnabled()) {
    await next.tap();
    await assertStepFits(visitor);
  }
}

for (const problem of PROBLEMS) {
  test(
    `${problem}: the buttons, the picture and the words of each step fit together`,
    async (visitor) => {
      await visitor.open({ ...(await tallest(visitor, problem)), view: "explain" });
      await assertEachStepFits(visitor);
    },
    PHONE,
  );
}

/** Whether each of them is on the screen, with nothing over its middle. */
const areInSight = (parts) =>
  parts.evaluateAll(
    (all) =>
      all.length > 0 &&
      all.every((part) => {
        const { x, y, width, height, bottom } = part.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        return y > -1 && bottom < innerHeight + 1 && part.contains(top);
      }),
  );

for (const problem of PROBLEMS) {
  test(
    `${problem}: Check and Hint show their words together with their marks`,
    async (visitor) => {
      const { page, view } = visitor;
      const marks = view.locator(".hinted, .tiles :is(.witness, .hint-add)");
      await visitor.open(await tallest(visitor, problem));
      for (const name of problem === "uni-value" ? ["Hint"] : ["Check", "Hint"]) {
        for (const top of [0, 9999]) {
          await page.evaluate((y) => scrollTo(0, y), top);
          await visitor.press(name);
          assert.ok(await areInSight(marks), `the marks of ${name}`);
          assert.ok(await areInSight(view.locator("#feedback .notice, #hint")), name);
        }
      }
    },
    PHONE,
  );
}

test(
  "the steps of a visitor's own 16 × 16 numbers fit too",
  async (visitor) => {
    const sides = [...Array(16).keys()];
    const grid = sides.map((row) => sides.map((col) => 300 * row + col));
    await visitor.open({ problem: "uni-value", view: "solve" });
    await paste(visitor, JSON.stringify({ grid, x: 1 }));
    await visitor.press("Explain this grid");
    await visitor.press("Next step");
    await visitor.press("Previous step");
    await assertStepFits(visitor);
    await assertEachStepFits(visitor);
  },
  PHONE,
);

test(
  "the reference shows all its sections, and a whole reply, with no scrolling sideways",
  async ({ page, root }) => {
    await page.goto(`${root}docs#hintAdjacentOnes`);
    const example = page.locator("#hintAdjacentOnes .example").first();
    await example.getByRole("button", { name: "Run" }).tap();
    await example.getByText("Status 200").waitFor();
    const hidden = (part) => part.evaluate((box) => box.scrollWidth - box.clientWidth);
    assert.deepEqual(
      [await hidden(page.locator("#contents")), await hidden(example.getByLabel("Reply"))],
      [0, 0],
    );
  },
  PHONE,
);

test(
  "the handles of a 12 × 12 floor are large enough to tap",
  async (visitor) => {
    await visitor.open(await tallest(visitor, "line-cover"));
    const sizes = await visitor.view
      .locator(".handle")
      .evaluateAll((all) =>
        all.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
      );
    assert.equal(sizes.length, 24);
    for (const size of sizes)
      assert.ok(Math.min(...size) >= 25 && Math.max(...size) >= 39, `${size}`);
  },
  PHONE,
);

test(
  "Subtract does for a tap what Shift does for a click",
  async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "solve" });
    await paste(visitor, "grid = [[10,4]], x = 3");
    await visitor.press("Subtract");
    await visitor.tile([0, 0]).tap();
    assert.equal(await visitor.page.locator("#grid").inputValue(), "[[7, 4]]\n");
  },
  PHONE,
);

test(
  "a long seed does not widen the page",
  async (visitor) => {
    await visitor.open({ seed: "w".repeat(200) });
    assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  PHONE,
);

/** A finger. Each event states its own time, so a slow machine cannot turn a swipe into a hold. */
async function finger({ page }) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type, seconds, ...touchPoints) => {
    timestamp += seconds;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  const centre = async (tile) => {
    const { x, y, width, height } = await tile.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    touch: async (tile) => send("touchStart", 1, await centre(tile)),
    slide: async (seconds, tile) => send("touchMove", seconds, await centre(tile)),
    lift: (seconds) => send("touchEnd", seconds),
  };
}

test(
  "a finger that rests on a handle lights its line, and slides to another before it lifts",
  async (visitor) => {
    await visitor.open(await tallest(visitor, "line-cover"));
    await visitor.page.locator("#practise-board").scrollIntoViewIfNeeded();
    const { touch, slide, lift } = await finger(visitor);
    const lit = (place) => visitor.tile(place).and(visitor.view.locator("[data-aimed]")).waitFor();
    const boards = async (count) => {
      await visitor.page.locator("#tally", { hasText: `${count} board` }).waitFor();
      return (await visitor.places("boarded")).join(" ");
    };

    await touch(visitor.tile([4, -1]));
    await lit([4, 11]);
    await slide(0.5, visitor.tile([5, -1]));
    await lit([5, 11]);
    assert.equal(await visitor.view.locator("[data-aimed]").count(), 13);
    await lift(0.1);
    assert.equal(await boards(1), "5,-1");

    await touch(visitor.tile([-1, 7]));
    await slide(0.5, visitor.tile([2, 6]));
    await lift(0.1);
    assert.equal(await boards(2), "-1,6 5,-1");

    await touch(visitor.tile([0, -1]));
    await lift(1);
    assert.equal(await boards(3), "-1,6 0,-1 5,-1");
    assert.equal(await visitor.view.locator("[data-aimed]").count(), 0);
  },
  PHONE,
);

test(
  "a swipe from a handle scrolls the page, and lays no board",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open(await tallest(visitor, "line-cover"));
    await page.locator("#practise-board").scrollIntoViewIfNeeded();
    const start = await page.evaluate(() => scrollY);
    const { touch, slide, lift } = await finger(visitor);
    await touch(visitor.tile([2, -1]));
    await slide(0.05, visitor.tile([4, -1]));
    await slide(0.5, visitor.tile([8, -1]));
    await lift(0.5);
    await page.waitForFunction((before) => scrollY < before, start);
    assert.equal(await visitor.text("tally"), "0 boards");
    assert.equal(await visitor.view.locator("[data-aimed]").count(), 0);
  },
  PHONE,
);
