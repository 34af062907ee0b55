import assert from "node:assert/strict";
import { pageTests, placesOf } from "./support/browser.js";
import { paste } from "./support/solve.js";

const test = pageTests();

const PHONE = { viewport: { width: 360, height: 640 } };

const inReadingOrder = (places) => [...places].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

const position = async (visitor) => +/^Step (\d+)/.exec(await visitor.text("caption"))[1];

/** Explains a grid of the visitor's own, which rides in the history entry. */
async function explain(visitor, problem, instance) {
  await visitor.open({ problem, view: "explain" });
  await visitor.page.evaluate((own) => history.replaceState({ own }, ""), { [problem]: instance });
  await visitor.reload();
}

const gridOf = (rows, cols, value) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => value(row, col)),
  );

const litLines = (visitor) => visitor.view.locator("#method [aria-current]").allTextContents();

/** What the lit line of pseudocode says at each kind of step. */
const LINES = {
  graph: /^split|^set/,
  augment: /^ {2}pair it/,
  swap: /^ {2}or else .* swapping/,
  reach: /^search/,
  cover: /^flip|^lay/,
  flatten: /^list/,
  sort: /^sort/,
  remainder: /^return -1/,
  median: /^target = the median/,
  count: /^return the sum/,
};

/** Steps through a lesson, passing each step and its caption to the check of its kind. */
async function walk(visitor, steps, checks) {
  for (const [index, step] of steps.entries()) {
    if (index > 0) await visitor.page.getByLabel("Next step").click();
    assert.match(
      (await litLines(visitor)).join(),
      LINES[step.path?.length > 2 ? "swap" : step.kind],
    );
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

    await visitor.press("Next step");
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
    assert.deepEqual(await litLines(visitor), ["return the number of pairs"]);
    await visitor.press("Next step");
    assert.deepEqual(await litLines(visitor), []);
    await shows("always", choices.always);
    await shows("sometimes", choices.sometimes);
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
    await visitor.press("Look for a pair");
    assert.match(await visitor.text("caption"), /A pair is .*none can be made/);
  });
}

const GRAPH_TERMS = ["graph", "vertex", "edge", "bipartite", "pair", "augmenting path", "reached"];
const TERMS = {
  "adjacent-ones": [...GRAPH_TERMS, "vertex cover"],
  "line-cover": [...GRAPH_TERMS, "vertex cover", "line"],
  "uni-value": ["target", "remainder", "modulo", "median"],
};

for (const [problem, terms] of Object.entries(TERMS)) {
  test(`${problem}: each term is defined where it first comes`, async (visitor) => {
    await visitor.open({ problem, difficulty: "hard", view: "explain" });
    const textOf = async (parts) =>
      (await visitor.view.locator(parts).allTextContents()).join(" ").toLowerCase();
    const among = (text, words) =>
      words.filter((word) => new RegExp(`(?<!number )\\b${word}`).test(text));
    assert.deepEqual(among(await textOf("#rules"), terms), []);
    assert.deepEqual(among(await textOf("#glossary dfn"), terms), terms);
    const next = visitor.page.getByLabel("Next step");
    let left = terms;
    while (left.length > 0) {
      const used = among(await textOf("#caption > *, .legend li, figcaption"), left);
      assert.deepEqual(among(await textOf("#caption dfn"), used), used);
      left = left.filter((term) => !used.includes(term));
      await next.click();
    }
  });
}

test("adjacent-ones: the graph has an edge for each two 1s that share a side", async (visitor) => {
  await explain(visitor, "adjacent-ones", {
    grid: [
      [1, 1, 0],
      [0, 1, 1],
      [1, 0, 1],
    ],
  });
  assert.equal((await visitor.places("vertex")).length, 6);
  assert.equal((await visitor.places("edge-right")).join(" "), "0,0 1,1");
  assert.equal((await visitor.places("edge-down")).join(" "), "0,1 1,2");
});

test("line-cover: the diagram says what it shows", async (visitor) => {
  await visitor.open({ problem: "line-cover", view: "explain" });
  const caption = visitor.view.locator("figure:has(.graph) figcaption");
  assert.match(await caption.textContent(), /each hole as a stroke from its row to its column\.$/);
  await visitor.press("Make pair 1");
  assert.match(await caption.textContent(), /A thick one is a pair/);
});

test("line-cover: the rules say what a hole is in this grid", async (visitor) => {
  for (const [request, opening] of [
    [{ grid: ["01"] }, "A floor is a grid in which 0 is a hole"],
    [{ grid: ["01"], hole: 1 }, "On this floor, each 1 or chosen character is a hole"],
    [{ grid: [".#"], mark: "#" }, "On this floor, each 1 or chosen character is a hole"],
    [{ grid: [[0, 7]], format: "costs" }, "This floor is a grid of costs. A cost of 0 is a hole"],
  ]) {
    await visitor.open({ problem: "line-cover", view: "solve" });
    await paste(visitor, JSON.stringify(request));
    await visitor.press("Explain this grid");
    assert.match(await visitor.text("rules"), new RegExp(`^${opening}[^.]*\\. A board covers`));
  }
});

test("uni-value: the lesson says which middle value is the median", async (visitor) => {
  for (const [values, words] of [
    [[9, 1, 5, 3], "the lower of the middle two, 3, with 1 cell less than it and 2 greater"],
    [[9, 1, 5], "the middle value, 5, with 1 cell less than it and 1 greater"],
  ]) {
    await explain(visitor, "uni-value", { grid: [values], x: 2 });
    await visitor.press("Take the median");
    assert.ok((await visitor.text("caption")).includes(words));
  }
});

test(
  "uni-value: long labels of the number line do not overlap",
  async (visitor) => {
    await explain(visitor, "uni-value", { grid: [[-9e14, 8e13, 9e14]], x: 1 });
    await visitor.press("Sort them");
    const labels = await visitor.view
      .locator(".number-line text")
      .evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
    labels.sort((a, b) => a.left - b.left);
    assert.ok(labels.length > 1 && labels.slice(1).every(({ left }, i) => left > labels[i].right));
  },
  PHONE,
);

test("each lesson keeps its own step through a reload", async (visitor) => {
  const lessons = [
    () => visitor.open({ view: "explain" }),
    () => visitor.open({ view: "explain", seed: 8 }),
    () => explain(visitor, "adjacent-ones", { grid: [[1, 1, 1]] }),
    () => explain(visitor, "adjacent-ones", { grid: [[1, 1, 0]] }),
  ];
  for (const [index, open] of lessons.entries()) {
    await open();
    assert.equal(await position(visitor), 1);
    await visitor.page.getByRole("slider").fill(String(index + 1));
  }
  for (const [index, open] of lessons.entries()) {
    await open();
    assert.equal(await position(visitor), index + 2);
  }
});

test("the saved steps are few, and one that is unusable is ignored", async (visitor) => {
  const { page } = visitor;
  const many = Array.from({ length: 99 }, (_, seed) => [`uni-value/easy/${seed}`, 1]);
  const withStep = (step) => [...many, null, ["adjacent-ones/easy/7", step]];
  await visitor.open({ view: "explain" });
  for (const saved of ["text", ...[999, -1, 1.5, "2"].map(withStep)]) {
    const work = JSON.stringify({ version: 1, entries: [["explain", saved]] });
    await page.evaluate((text) => localStorage.setItem("gridsolve.work", text), work);
    await visitor.reload();
    assert.equal(await position(visitor), 1);
  }
  await visitor.press("Next step");
  const { entries } = JSON.parse(await page.evaluate(() => localStorage.getItem("gridsolve.work")));
  const saved = new Map(entries).get("explain");
  assert.deepEqual([saved.length, saved.at(-1)], [30, ["adjacent-ones/easy/7", 1]]);
});

for (const [problem, instance, title, mark] of [
  ["adjacent-ones", { grid: gridOf(50, 50, () => 1) }, "Make pair 1200", ".overlay .new-pair"],
  [
    "line-cover",
    { grid: gridOf(2500, 1, (row) => +(row !== 2000)) },
    "Make pair 1",
    ".tiles .newly-paired",
  ],
  [
    "uni-value",
    { grid: gridOf(50, 50, (row, col) => 50 * row + col), x: 1 },
    "Take the median",
    ".tiles .target",
  ],
]) {
  const { grid } = instance;
  test(
    `${problem}: on a phone, ${grid.length} × ${grid[0].length} cells scroll to each step`,
    async (visitor) => {
      await explain(visitor, problem, instance);
      await visitor.view.locator(`#outline :text-is("${title}")`).click();
      const boxOf = (part) => visitor.view.locator(part).boundingBox();
      const isWithin = (a, b) =>
        a.x >= b.x &&
        a.y > b.y - 1 &&
        a.x + a.width <= b.x + b.width &&
        a.y + a.height < b.y + b.height + 1;
      const marked = await boxOf(mark);
      assert.ok(marked.height > 24 && isWithin(marked, await boxOf(".board-scroller")));
      for (const part of ["#player", "#explain-board", "#caption"]) {
        assert.ok(isWithin(await boxOf(part), { x: 0, y: 0, width: 360, height: 640 }), part);
      }
    },
    PHONE,
  );
}

test("a grid with too many cells is refused in plain words", async (visitor) => {
  await explain(visitor, "adjacent-ones", { grid: gridOf(41, 61, () => 1) });
  assert.match(
    await visitor.text("caption"),
    /too large to explain.*41 × 61, which is 2,501 cells.*up to 2,500 cells/,
  );
  assert.equal(await visitor.page.getByLabel("Next step").isEnabled(), false);
  await visitor.press("New grid");
  assert.equal(await position(visitor), 1);
});

test("adjacent-ones: the legend explains a pale 1, if there is one", async (visitor) => {
  for (const [grid, expected] of [
    ["11001\n", ["Even", "Odd", "Plays no part"]],
    ["11000\n", ["Even", "Odd"]],
  ]) {
    await visitor.open({ view: "solve" });
    await paste(visitor, grid);
    await visitor.press("Explain this grid");
    await visitor.press("Next step");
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
  const last = (await visitor.exercise(["steps"])).steps.length + 3;

  await visitor.press("Play");
  await visitor.press("Pause");
  await clock.runFor(60_000);
  assert.equal(await position(visitor), 2);

  await visitor.press("Play");
  await clock.runFor(120_000);
  assert.equal(await position(visitor), last);

  await visitor.press("Play");
  await visitor.follow("Practise");
  await clock.runFor(60_000);
  assert.equal(await position(visitor), 1);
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
