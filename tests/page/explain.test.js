import assert from "node:assert/strict";
import { pageTests, placesOf } from "./support/browser.js";

const test = pageTests();

const inReadingOrder = (places) => [...places].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Steps through a lesson, checking each caption and passing each step to the check of its kind. */
async function walk(visitor, steps, checks) {
  for (const [index, step] of steps.entries()) {
    if (index > 0) await visitor.page.getByLabel("Next step").click();
    assert.ok((await visitor.text("caption")).endsWith(step.detail));
    await checks[step.kind](step, index);
  }
}

for (const problem of ["adjacent-ones", "line-cover"]) {
  test(`${problem}: each step is drawn, and then the choices`, async (visitor) => {
    await visitor.open({ problem, difficulty: "hard", view: "explain" });
    const { steps, choices, answer } = await visitor.exercise(["steps", "choices"]);
    assert.ok(
      steps.some(({ path }) => path?.length > 2),
      "this exercise must need a swap",
    );
    const shows = async (style, set) =>
      assert.deepEqual(await visitor.places(style), inReadingOrder(placesOf(set)));
    const isLines = problem === "line-cover";
    const pairs = async () =>
      isLines
        ? (await visitor.places("tile:is(.paired, .newly-paired)")).length
        : visitor.shapes("shape:is(.pair, .new-pair)");

    await walk(visitor, steps, {
      async graph({ left, right }) {
        await shows("even", left);
        await shows("odd", right);
      },
      async augment({ path }, index) {
        assert.equal(await pairs(), index);
        const arrows = await visitor.shapes("shape:is(.arrow, .dashed-arrow)");
        assert.equal(arrows, path.length + (isLines ? 1 : -1));
      },
      async reach({ unmatched, reached }) {
        await shows("start", unmatched);
        await shows("reached", reached);
        assert.equal(await pairs(), answer);
      },
      async cover({ cover }) {
        await shows(isLines ? "boarded" : "flipped", cover);
        assert.equal(await pairs(), answer);
      },
    });
    await visitor.press("Next step");
    await shows("always", choices.always);
    await shows("sometimes", choices.sometimes);
  });
}

test("uni-value: the values are sorted onto a number line with their median", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "explain" });
  const { steps, choices, instance } = await visitor.exercise(["steps", "choices"]);
  const { view } = visitor;
  const lists = async ({ values }) =>
    assert.deepEqual((await view.locator(".values li").allTextContents()).map(Number), values);
  const notes = () => view.locator("[role=cell] small").allTextContents();
  await walk(visitor, steps, {
    flatten: lists,
    async sort(step) {
      await lists(step);
      assert.equal(await view.locator(".number-line circle").count(), step.values.length);
    },
    async remainder({ remainders }) {
      assert.deepEqual(await notes(), Array(remainders.length).fill(`r ${remainders[0]}`));
    },
    async median({ target, cells }) {
      assert.equal(await view.locator("text.flag").textContent(), `median ${target}`);
      assert.deepEqual(await visitor.places("target"), cells);
    },
    async count({ moves }) {
      const signed = (await notes()).map((note) => +note.replace("↑", "").replace("↓", "-"));
      assert.deepEqual(signed, moves.flat());
    },
  });
  await visitor.press("Next step");
  const range = `from ${choices.min_target} to ${choices.max_target}, in steps of ${instance.x}`;
  assert.ok((await visitor.text("caption")).includes(range));
});

test("uni-value: an impossible grid ends at the cells that cannot meet", async (visitor) => {
  await visitor.open({ problem: "uni-value", difficulty: "medium", view: "explain" });
  const { proof } = await visitor.exercise(["proof"]);
  await visitor.page.getByRole("slider").press("End");
  assert.match(await visitor.text("caption"), /^Step 3 of 3/);
  assert.deepEqual(await visitor.places("witness"), proof.cells);
});

test("Play runs to the end, Pause holds, and leaving the view stops it", async (visitor) => {
  const { clock } = visitor.page;
  await clock.install({ time: 0 });
  await visitor.open({ view: "explain" });
  await clock.pauseAt(3_600_000);
  const last = (await visitor.exercise(["steps"])).steps.length + 1;
  const position = async () => +/^Step (\d+)/.exec(await visitor.text("caption"))[1];

  await visitor.press("Play");
  await visitor.press("Pause");
  await clock.runFor(60_000);
  assert.equal(await position(), 2);

  await visitor.press("Play");
  await clock.runFor(120_000);
  assert.equal(await position(), last);

  await visitor.press("Play");
  await visitor.follow("Practise");
  await clock.runFor(60_000);
  assert.equal(await position(), 1);
});
