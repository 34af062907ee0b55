// The page for everyone: by keyboard, on a phone, in the dark, and without motion.
import assert from "node:assert/strict";
import axe from "axe-core";
import { pageTests, placesOf, PROBLEMS, refused } from "./support/browser.js";
import { run, withBody } from "./support/code.js";

const test = pageTests();

/** No finding of axe-core at any level, and nothing that is wider than the screen. */
async function audit({ page }, state) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const findings = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  assert.deepEqual(findings, [], state);
  const tooWide = await page
    .locator("html, .board-scroller")
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length);
  assert.equal(tooWide, 0, state);
}

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const SCREENS = {
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { colorScheme: "dark", ...PHONE },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const problem of PROBLEMS) {
    test(
      `${problem} passes the audit in every view on ${screen}`,
      async (visitor) => {
        await visitor.open({ problem, difficulty: options.hasTouch ? "hard" : "easy" });
        await visitor.view.locator(".tiles button").first().click();
        await visitor.press(problem === "line-cover" ? "Hint" : "Check");
        await audit(visitor, "practise");
        await visitor.follow("Explain");
        await visitor.page.getByRole("slider").press("End");
        await visitor.press("Previous step");
        await audit(visitor, "explain");
        await visitor.follow("Solve your own");
        await audit(visitor, "solve");
      },
      options,
    );
  }

  test(
    `Code and Progress pass the audit on ${screen}`,
    async (visitor) => {
      await visitor.open({ view: "code" });
      await run(visitor, withBody("console.log(grid);\nreturn grid[9][9];"));
      await visitor.page.getByText("Show the solutions").click();
      await audit(visitor, "code");
      await visitor.follow("Progress");
      await audit(visitor, "progress");
    },
    options,
  );

  test(
    `the reference passes the audit on ${screen}`,
    async (visitor) => {
      await visitor.page.goto(`${visitor.root}docs#checkLineCover`);
      await visitor.press("Run");
      await visitor.page.getByText("Fields of mistakes").click();
      await audit(visitor, "docs");
    },
    options,
  );

  test(
    `the key prompt, an error and the canvas pass the audit on ${screen}`,
    async (visitor) => {
      const { page } = visitor;
      await page.goto(`${visitor.root}?view=solve`);
      await page.getByLabel("API key").fill("a-key-for-the-audit");
      await audit(visitor, "key");
      await visitor.press("Use this key");
      await page.locator("#grid").fill("1,2\n");
      await visitor.press("Solve");
      await audit(visitor, "error");
      await page.locator("#grid").fill(`${"1".repeat(40)}\n`.repeat(30));
      await visitor.press("Solve");
      await page.locator("canvas").waitFor();
      await audit(visitor, "canvas");
    },
    {
      ...options,
      env: { GRIDSOLVE_API_KEYS: "a-key-for-the-audit" },
      errors: [refused(401), refused(422)],
    },
  );
}

/** Presses Tab until the focus is on `selector`. */
async function tabTo({ page }, selector) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((css) => document.activeElement.matches(css), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** Moves the focus to a tile with the arrow keys, by way of the cells. */
async function arrowTo({ page }, [row, col]) {
  for (let presses = 0; presses < 30; presses++) {
    const at = await page.evaluate(() => ({ ...document.activeElement.dataset }));
    const [down, across] = [row - at.row, col - at.col];
    if (!down && !across) return;
    const key = down > 0 ? "Down" : across > 0 ? "Right" : down < 0 ? "Up" : "Left";
    await page.keyboard.press(`Arrow${key}`);
  }
  assert.fail(`the arrows never reach [${row}, ${col}]`);
}

for (const problem of PROBLEMS) {
  test(`${problem} can be chosen, finished and explained by keyboard alone`, async (visitor) => {
    const { keyboard } = visitor.page;
    const activate = async (selector) => {
      await tabTo(visitor, selector);
      await keyboard.press("Enter");
      await visitor.settle();
    };
    await visitor.open();
    await activate(`a[data-to="${problem}"]`);
    const isCover = problem !== "uni-value";
    const { cover, steps } = await visitor.exercise(isCover ? ["cover"] : ["steps"]);
    const places = isCover ? placesOf(cover) : steps.find(({ kind }) => kind === "median").cells;

    await tabTo(visitor, ".tile");
    for (const place of places) {
      await arrowTo(visitor, place);
      await keyboard.press("Space");
    }
    assert.equal(await visitor.view.locator('.tile[tabindex="0"]').count(), 1);
    await activate("#check");
    assert.match(await visitor.text("feedback"), /^Solved/);

    await activate('.view a[data-to="explain"]');
    assert.equal(await visitor.page.evaluate(() => document.activeElement.id), "explain-title");
    await activate("#forward");
    assert.match(await visitor.text("caption"), /^Step 2/);
  });
}

test("a mark is told in words as well as in colour", async (visitor) => {
  await visitor.open();
  await visitor.press("Check");
  const named = visitor.view.getByRole("button", { name: "The trouble is here" });
  assert.equal(await named.count(), 2);
  const sign = await named.first().evaluate((tile) => getComputedStyle(tile, "::after").content);
  assert.match(sign, /!/);
});

test("a flip is animated unless the visitor asks for less motion", async (visitor) => {
  await visitor.open();
  const tile = visitor.tile((await visitor.places("one"))[0]);
  const animation = () => tile.evaluate((element) => getComputedStyle(element).animationName);
  await tile.click();
  assert.equal(await animation(), "none");
  await visitor.page.emulateMedia({ reducedMotion: "no-preference" });
  assert.equal(await animation(), "flip");
});

test("Space on a 0 does not scroll the page", async (visitor) => {
  await visitor.open();
  await visitor.page.evaluate(() =>
    addEventListener("keydown", (event) => (window.scrolls = !event.defaultPrevented)),
  );
  await visitor.tile((await visitor.places("zero"))[0]).press("Space");
  assert.equal(await visitor.page.evaluate(() => window.scrolls), false);
});
