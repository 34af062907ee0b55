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

for (const problem of PROBLEMS) {
  test(
    `${problem}: the buttons, the picture and the words of each step fit together`,
    async (visitor) => {
      await visitor.open({ ...(await tallest(visitor, problem)), view: "explain" });
      const next = visitor.page.getByLabel("Next step");
      while (await next.isEnabled()) {
        await next.tap();
        const boxes = await visitor.view
          .locator("#player, #explain-board, #caption")
          .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
        const fit = boxes.every(({ top, bottom }) => top > -1 && bottom < 641);
        assert.ok(boxes.length === 3 && fit, await visitor.text("caption"));
      }
    },
    PHONE,
  );
}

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
