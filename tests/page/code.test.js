// The Code view: judging, and what it tells of a failure.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { pageTests, PROBLEMS, refused, serve } from "./support/browser.js";
import {
  CRASHES,
  escapeAttempts,
  run,
  solutionsOf,
  startRun,
  tryRecursiveKuhn,
  withBody,
} from "./support/code.js";

const test = pageTests();

const source = ({ page }) => page.getByLabel("Your code").inputValue();

async function downloaded(visitor, name) {
  const arriving = visitor.page.waitForEvent("download");
  await visitor.press(name);
  const file = await arriving;
  return [file.suggestedFilename(), await readFile(await file.path(), "utf8")];
}

for (const problem of PROBLEMS) {
  test(`${problem}: the starter fails, and the best solution passes every level`, async (visitor) => {
    await visitor.open({ problem, view: "code" });
    assert.match(await run(visitor, await source(visitor)), /^Wrong answer.*Returned: 0$/);
    const { code } = (await solutionsOf(visitor, problem)).at(-1);
    assert.match(await run(visitor, code), /^Accepted/);
    const { tests } = await visitor.ask(problem, "tests", { seed: 7 });
    const counts = [...(await visitor.text("ladder")).matchAll(/Passed all (\d+)/g)];
    assert.equal(
      counts.reduce((sum, [, count]) => sum + Number(count), 0),
      tests.length,
    );

    await run(visitor, "");
    await visitor.reload();
    assert.equal(await visitor.text("best-level"), "Best level so far: contest");
  });
}

test("a recursive Kuhn passes textbook", async (visitor) => {
  await visitor.open({ view: "code" });
  assert.equal(await tryRecursiveKuhn(visitor), "Best level so far: textbook");
});

test("a wrong answer is drawn, with what was printed and a likely cause", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ problem: "line-cover", view: "code" });
  const onlyRows = `const minimumBoards = (grid) => {
    console.log("<b>", grid[0], new Map([[1, { a: new Set(["x"]) }]]), undefined);
    return grid.filter((row) => row.includes(0)).length;
  };`;
  assert.equal(
    await run(visitor, onlyRows),
    'Wrong answerExpected: 2Returned: 3Printed: <b> [0, 1, 0] {1: {a: ["x"]}} undefined\n',
  );
  assert.match(await visitor.text("exhibit-mistakes"), /only rows or only columns/);
  const holes = await visitor.places("hole");
  assert.equal(holes.join(" "), "0,0 0,2 1,1 2,1");
  assert.deepEqual(await downloaded(visitor, "Download the test"), [
    "01-sample.txt",
    "3 3\n0 1 0\n1 0 1\n1 0 1\n",
  ]);

  await visitor.press("Explain this grid");
  assert.deepEqual(await visitor.places("hole"), holes);
  await page.goBack();
  await page.getByText("Returned: 3").waitFor();
});

test("a failure on a large grid is drawn on the canvas", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "code" });
  const [{ code }] = await solutionsOf(visitor, "uni-value");
  const wrong = `${code}\nconst right = minOperations;
    minOperations = (grid, x) => (grid.flat().length > 2500 ? -2 : right(grid, x));`;
  assert.match(await run(visitor, wrong), /Returned: -2Level reached: correct$/);
  assert.ok(await visitor.view.locator("canvas").isVisible());
  assert.ok(await visitor.page.getByText("too large to explain").isVisible());
});

test("a test that is too long to draw is not said to be drawn", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "code" });
  const [{ code }] = await solutionsOf(visitor, "uni-value");
  const wrong = `${code}\nconst right = minOperations;
    minOperations = (grid, x) => (grid[0].length > 9000 ? -2 : right(grid, x));`;
  await run(visitor, wrong);
  assert.match(await visitor.text("exhibit"), /too long to draw/);
  assert.doesNotMatch(await visitor.text("exhibit"), /is drawn/);
});

test("each kind of crash is told apart, with its line", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "code" });
  for (const [code, verdict] of CRASHES) assert.match(await run(visitor, code), verdict);

  await run(visitor, withBody("\n    let a = ;"));
  assert.equal(await page.locator(".at-fault").textContent(), "3");
  await visitor.press("Go to line 3");
  await page.keyboard.type("return 3;");
  assert.equal(await source(visitor), withBody("\n    return 3;"));
  assert.equal(await page.locator(".at-fault").count(), 0);
});

test("spreading a long array into a call is not blamed on recursion", async (visitor) => {
  await visitor.open({ problem: "uni-value", view: "code" });
  const spreading = `const largest = (cells) => Math.max(...cells);
    const minOperations = () => largest(Array(400_000).fill(1));`;
  const verdict = await run(visitor, spreading);
  assert.match(verdict, /^Stack overflow on line 1.*Math\.max\(\.\.\.cells\)/);
  assert.doesNotMatch(verdict, /never ends/);
});

test("an endless loop can be stopped, or else runs out of time", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "code" });
  const endless = withBody("for (let i = 0; ; i++) console.log(i);");
  await startRun(visitor, endless);
  await page.getByText("Passed 0 of").waitFor();
  await visitor.press("Stop");
  assert.match(await visitor.text("code-verdict"), /^Stopped/);
  assert.equal(await page.locator("iframe").count(), 0);

  const verdict = await run(visitor, endless);
  assert.match(verdict, /^Endless loop.*Printed: 0\n1\n.*the rest is not shown\)$/s);
  assert.ok(verdict.length < 11_000);
  assert.equal(await page.locator("iframe").count(), 0);
});

test(
  "leaving in the middle of a run stops it, and does not scroll the page",
  async (visitor) => {
    const { page } = visitor;
    await visitor.open({ view: "code" });
    await startRun(visitor, withBody("for (;;);"));
    await page.getByText("Passed 0 of").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await visitor.follow("Practise");
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.equal(await page.locator("iframe").count(), 0);
    await visitor.follow("Code");
    assert.match(await visitor.text("code-verdict"), /^Stopped/);
  },
  { viewport: { width: 360, height: 640 } },
);

test("code may export its function as it would for Node", async (visitor) => {
  await visitor.open({ view: "code" });
  for (const target of ["module.exports", "exports.minimumOperations"]) {
    const code = `${withBody("return 99;")}${target} = minimumOperations;`;
    assert.match(await run(visitor, code), /Returned: 99$/);
  }
});

test("no test sees what the one before it left behind", async (visitor) => {
  await visitor.open({ view: "code" });
  const counting = withBody(
    "console.log(globalThis.calls = (globalThis.calls ?? 0) + 1); return 3",
  );
  assert.match(await run(visitor, counting), /Printed: 1\n$/);
  assert.match(await visitor.text("ladder"), /Failed test 2 /);
});

test(
  "the code reaches neither the network nor the page's storage",
  async (visitor, t) => {
    const asked = [];
    const elsewhere = await serve(t, ({ url }, outgoing) => {
      asked.push(url);
      const headers = { "Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript" };
      outgoing.writeHead(200, headers).end();
    });
    await visitor.open({ view: "code" });
    for (const url of [elsewhere, `${visitor.root}web/too-old.js`]) {
      assert.match(await run(visitor, escapeAttempts(url)), /Printed: nothing\n$/);
    }
    const lingering = `Promise.allSettled([fetch("${elsewhere}", { mode: "no-cors" }), import("${elsewhere}")]);
      try { new WebSocket("${elsewhere.replace("http", "ws")}"); } catch {}
      for (const end = Date.now() + 300; Date.now() < end; );`;
    await run(visitor, withBody(lingering));
    assert.deepEqual(asked, []);
  },
  { errors: [/Content Security Policy/] },
);

test("no link supplies code, and nothing runs before Run is pressed", async (visitor) => {
  const code = withBody("return 1;");
  await visitor.open({ view: "code", code, source: code, language: code });
  const { starter } = await visitor.ask("adjacent-ones", "code", { language: "javascript" });
  assert.equal(await source(visitor), starter);
  assert.equal(visitor.page.frames().length, 1);
});

test("another language has a file, a command and solutions, and is remembered", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ problem: "uni-value", view: "code", seed: "it's week 3" });
  for (const [label, language, name] of [
    ["Python", "python", "solution.py"],
    ["Java", "java", "solution.java"],
    ["C++", "cpp", "solution.cpp"],
  ]) {
    await page.getByLabel(label, { exact: true }).check();
    await visitor.settle();
    const wish = { language, include: ["solutions"] };
    const { starter, solutions } = await visitor.ask("uni-value", "code", wish);
    assert.deepEqual(await downloaded(visitor, `Download ${name}`), [name, starter]);
    assert.equal(
      await visitor.text("judge-line"),
      `gridsolve judge uni-value ${name} --seed 'it'\\''s week 3'`,
    );
    assert.ok(await page.locator("#run").isHidden());
    const solution = page.locator("#solutions pre");
    assert.ok(await solution.isHidden());
    await page.getByText("Show the solutions").click();
    assert.equal(await solution.innerText(), solutions[0].code);
  }
  await visitor.open({ view: "code" });
  assert.equal(visitor.address.language, "cpp");
});

test("code outlasts a reload, a Reset that is undone, and an older tab", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "code" });
  const starter = await source(visitor);
  const newer = await visitor.inNewTab();
  await newer.page.getByLabel("Your code").fill("// newer");
  await page.waitForFunction(() => document.getElementById("source").value === "// newer");
  await visitor.press("Reset");
  assert.equal(await source(visitor), starter);
  await visitor.press("Undo");
  await visitor.follow("Cover the holes");
  assert.match(await source(visitor), /minimumBoards/);
  await visitor.open({ view: "code" });
  assert.equal(await source(visitor), "// newer");
});

test("undoing a Reset does not lose what was typed since", async (visitor) => {
  await visitor.open({ view: "code" });
  await visitor.page.getByLabel("Your code").fill("// first");
  await visitor.press("Reset");
  await visitor.page.getByLabel("Your code").fill("// second");
  await visitor.press("Undo");
  assert.equal(await source(visitor), "// first");
  assert.match(await visitor.text("code-verdict"), /^Your code is back/);
  await visitor.press("Undo");
  assert.equal(await source(visitor), "// second");
});

test(
  "when a level's tests cannot be had, the level before it still counts",
  async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "code" });
    await visitor.page.route("**/tests", (route) =>
      route.request().postDataJSON().level === "correct"
        ? route.continue()
        : route.fulfill({ status: 502 }),
    );
    const [{ code }] = await solutionsOf(visitor, "uni-value");
    assert.match(await run(visitor, code), /status 502.*Try again/);
    assert.equal(await visitor.text("best-level"), "Best level so far: correct");
  },
  { errors: [refused(502)] },
);
