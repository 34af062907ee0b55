import assert from "node:assert/strict";
import { pageTests, placesOf } from "./support/browser.js";
import { paste } from "./support/solve.js";

const test = pageTests();

const inReadingOrder = (places) => [...places].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** Steps through a lesson, passing each step and its caption to the check of its kind. */
async function walk(visitor, steps, checks) {
  for (const [index, step] of steps.entries()) {
    if (index > 0) await visitor.page.getByLabel("Next step").click();
    await checks[step.kind](step, index, await visitor.text("caption"));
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
      async augment({ path }, index, caption) {
        const ends = isLines
          ? [`row ${path[0][0]}`, `column ${path.at(-1)[1]}`]
          : [path[0], path.at(-1)].map((cell) => `[${cell.join(", ")}]`);
        assert.ok(caption.includes(ends.join(path.length > 2 ? " to " : " with ")), caption);
        assert.equal(await pairs(), index);
        const arrows = await visitor.shapes("shape:is(.arrow, .dashed-arrow)");
        assert.equal(arrows, path.length + (isLines ? 1 : -1));
      },
      async reach({ unmatched, reached }) {
        // Two arrows lead to each pair that is reached.
        const legs = placesOf(reached).length - placesOf(unmatched).length;
        assert.ok(legs > 0, "this search must reach a pair");
        assert.equal(await visitor.shapes("shape:is(.arrow, .dashed-arrow)"), legs);
        await shows("start", unmatched);
        await shows("reached", reached);
        assert.equal(await pairs(), answer);
      },
      async cover({ cover }, index, caption) {
        assert.ok(caption.includes(`That makes ${answer} `));
        await shows("reached", steps[index - 1].reached);
        await shows(isLines ? "boarded" : "flipped", cover);
        assert.equal(await pairs(), answer);
      },
    });
    await visitor.press("Next step");
    await shows("always", choices.always);
    await shows("sometimes", choices.sometimes);
  });

  test(`${problem}: each term is defined where it first comes`, async (visitor) => {
    await visitor.open({ problem, difficulty: "hard", view: "explain" });
    const terms = new Set(["pair", "augmenting path", "reached"]);
    assert.doesNotMatch(await visitor.text("rules"), /pair|path|reach/);
    do {
      const caption = (await visitor.text("caption")).toLowerCase();
      const defined = (await visitor.view.locator("dfn").allTextContents()).join().toLowerCase();
      for (const term of [...terms].filter((word) => caption.includes(word))) {
        assert.ok(defined.includes(term), caption);
        terms.delete(term);
      }
      await visitor.press("Next step");
    } while (terms.size > 0);
  });

  test(`${problem}: a search that reaches nothing says so`, async (visitor) => {
    await visitor.open({ problem, view: "solve" });
    // Row 1, or the 1 in column 4, has no partner, but plays no part either.
    await paste(visitor, problem === "line-cover" ? "110\n111\n" : "11001\n");
    await visitor.press("Explain this grid");
    await visitor.press("Search from the unpaired");
    assert.match(await visitor.text("caption"), /that plays a part .*reaches nothing/);
    await visitor.press("Next step");
    assert.match(await visitor.text("caption"), /Nothing was reached/);
  });

  test(`${problem}: a grid with no pair still says what one is`, async (visitor) => {
    await visitor.open({ problem, view: "solve" });
    await visitor.press("Clear");
    await visitor.press("Explain this grid");
    await visitor.press("Next step");
    assert.match(await visitor.text("caption"), /A pair is .*none can be made/);
  });
}

test("adjacent-ones: the legend explains a pale 1, if there is one", async (visitor) => {
  for (const [grid, expected] of [
    ["11001\n", ["Even", "Odd", "Plays no part"]],
    ["11000\n", ["Even", "Odd"]],
  ]) {
    await visitor.open({ view: "solve" });
    await paste(visitor, grid);
    await visitor.press("Explain this grid");
    assert.deepEqual(await visitor.view.locator(".legend li").allTextContents(), expected);
  }
});

test("uni-value: the values are sorted onto a number line with their median", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "explain" });
  const { steps, choices, instance } = await visitor.exercise(["steps", "choices"]);
  const { view } = visitor;
  const lists = async ({ values }) =>
    assert.deepEqual((await view.locator(".values li").allTextContents()).map(Number), values);
  const notes = () => view.locator("[role=cell] small").allTextContents();
  const checks = {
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
  };
  const withCaption = (step, _, caption) => {
    assert.ok(caption.endsWith(step.detail) && caption.includes(`x = ${instance.x}`));
    return checks[step.kind](step);
  };
  await walk(visitor, steps, Object.fromEntries(steps.map(({ kind }) => [kind, withCaption])));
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

test("the pace sets how far Play gets", async (visitor) => {
  const { page } = visitor;
  await page.clock.install({ time: 0 });
  await visitor.open({ view: "explain", difficulty: "hard" });
  await page.clock.pauseAt(3_600_000);
  const reached = [];
  for (const label of ["Slow", "Normal", "Fast"]) {
    await page.getByRole("slider").press("Home");
    await visitor.press("Play");
    await page.getByLabel("Pace").selectOption({ label });
    await page.clock.runFor(20_000);
    reached.push(+(await page.getByRole("slider").inputValue()));
  }
  assert.ok(reached[0] < reached[1] && reached[1] < reached[2], String(reached));
});

test("the rules are shown, and another grid or difficulty can be had", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "explain" });
  const entry = await (await fetch(`${visitor.root}v1/problems/uni-value`)).json();
  assert.equal(await visitor.text("rules"), entry.statement);
  await visitor.view.getByLabel("Hard").check();
  await visitor.press("New grid");
  assert.notEqual(visitor.address.seed, "7");
  assert.equal(visitor.address.difficulty, "hard");
  const shown = await visitor.view.locator("[role=cell] .face").allTextContents();
  assert.deepEqual(shown.map(Number), (await visitor.exercise()).instance.grid.flat());
});
