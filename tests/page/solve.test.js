import assert from "node:assert/strict";
import { pageTests, refused } from "./support/browser.js";
import { assertCurlMatches, choose, drop, paste } from "./support/solve.js";

const test = pageTests();

test("a pasted grid is solved and drawn, and curl gets the same reply", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "it's,$HOME,`c`\n1,1,0\n0,1,1\n1,1,1\n");
  assert.equal(await visitor.text("headline"), "3 flips");
  const { cover } = await assertCurlMatches(visitor);
  assert.deepEqual(await visitor.places("flipped"), cover);
});

test(
  "a bad grid is refused by its field, in words that stay text",
  async (visitor) => {
    await visitor.open({ view: "solve" });
    await paste(visitor, "1,0\n1,<i>x</i>\n");
    assert.match(await visitor.text("grid-error"), /^Line 2.*<i>x<\/i>/);
    assert.equal(await visitor.page.locator("#grid").getAttribute("aria-invalid"), "true");
    assert.equal(await visitor.page.locator("main i").count(), 0);
    assert.deepEqual(await visitor.places("tile"), []);

    await paste(visitor, "1,0\n1,1\n");
    assert.equal(await visitor.text("grid-error"), "");
    assert.equal(await visitor.text("headline"), "1 flip");
  },
  { errors: [refused(422)] },
);

test(
  "a bad x is refused by its own field, and an x in the text takes its place",
  async (visitor) => {
    await visitor.open({ problem: "uni-value", view: "solve" });
    for (const x of ["", "0"]) {
      await visitor.page.getByLabel("Step x").fill(x);
      await visitor.press("Solve");
      assert.match(await visitor.text("x-error"), /\bx\b/);
      assert.equal(await visitor.text("grid-error"), "");
    }
    await visitor.page.getByLabel("Step x").fill("5");
    await paste(visitor, "Input: grid = [[2,4],[6,8]], x = 2");
    assert.equal(await visitor.text("headline"), "4 steps to 4");
    await visitor.tile([0, 0]).click();
    await visitor.settle();
    assert.equal(await visitor.text("headline"), "3 steps to 4");
    await visitor.page.getByLabel("Step x").fill("2");
    await paste(visitor, "[[1,2]]");
    assert.equal(await visitor.text("headline"), "Impossible: -1");
    assert.equal((await visitor.places("witness")).length, 2);
  },
  { errors: [refused(422)] },
);

test("a grid can be drawn, resized and then explained", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "solve" });
  await paste(visitor, "111\n111\n");
  await visitor.press("Clear");
  await visitor.press("Add a column");
  await visitor.tile([0, 0]).hover();
  await page.mouse.down();
  for (const col of [1, 2, 3]) await visitor.tile([0, col]).hover();
  await page.mouse.up();
  await visitor.tile([1, 0]).click();
  await visitor.settle();
  assert.equal(await page.locator("#grid").inputValue(), "1111\n1000\n");
  assert.equal(await visitor.text("headline"), "2 flips");

  await visitor.press("Explain this grid");
  assert.equal((await visitor.places("one")).length, 5);
  await page.goBack();
  await visitor.tile([1, 3]).and(page.getByRole("button")).waitFor();
  assert.equal(await page.locator("#grid").inputValue(), "1111\n1000\n");
});

test("whatever is drawn is read back as it was drawn", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "[[0,1],[1,0]]");
  const grid = async () => JSON.parse(await visitor.text("reply")).grid;
  await visitor.press("Remove a row");
  assert.deepEqual(await grid(), [[0, 1]]);
  await visitor.press("Remove a column");
  assert.deepEqual(await grid(), [[0]]);
  await visitor.tile([0, 0]).click();
  await visitor.press("Add a row");
  assert.deepEqual(await grid(), [[1], [0]]);
});

test("line-cover takes either polarity, and a list of holes of any size", async (visitor) => {
  await visitor.open({ problem: "line-cover", view: "solve" });
  await paste(visitor, "100\n000\n");
  await visitor.page.getByLabel("A hole is").selectOption("1");
  await visitor.settle();
  assert.deepEqual(await visitor.places("hole"), [[0, 0]]);
  assert.equal(await visitor.shapes("plank"), 1);

  await visitor.page.getByLabel("A hole is").selectOption("0");
  await paste(visitor, '{"rows":3,"cols":4,"holes":[[2,3]]}');
  assert.deepEqual(await visitor.places("hole"), [[2, 3]]);
  await paste(visitor, '{"rows":2000000000,"cols":9,"holes":[[5,7],[900000,7]]}');
  assert.equal(await visitor.text("headline"), "1 board");
  assert.match(await visitor.text("solve-board"), /too large to draw/);
});

test(
  "a dropped file goes into the box if it is plain text, and else to the API as it is",
  async (visitor) => {
    await visitor.open({ view: "solve" });
    await drop(visitor, "grid.csv", Buffer.from("1;1\n0;0\n"));
    assert.equal(await visitor.page.locator("#grid").inputValue(), "1;1\n0;0\n");
    assert.equal(await visitor.text("headline"), "1 flip");

    await drop(visitor, "wide.csv", Buffer.from("\ufeff1,1\r\n1,1\r\n", "utf16le"));
    assert.equal(await visitor.text("file-name"), "wide.csv");
    assert.equal(await visitor.text("headline"), "2 flips");

    await drop(visitor, "book.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0", "latin1"));
    assert.match(await visitor.text("grid-error"), /workbook/);
  },
  { errors: [refused(415)] },
);

test("a slow call shows that it is busy, and can be cancelled", async (visitor) => {
  await visitor.open({ view: "solve" });
  const call = await visitor.hold("solve");
  await visitor.page.getByRole("button", { name: "Solve" }).click();
  await call.held;
  assert.ok(await visitor.page.getByText("Solving").isVisible());
  await visitor.press("Cancel");
  await call.release();
  assert.equal(await visitor.text("solve-board"), "Cancelled.");
  assert.ok(await visitor.page.getByText("Solving").isHidden());
});

test("a late reply does not replace a newer grid", async (visitor) => {
  await visitor.open({ view: "solve" });
  const call = await visitor.hold("solve");
  await visitor.tile([0, 0]).click();
  await call.held;
  await paste(visitor, "11\n00\n");
  await call.release();
  assert.equal(await visitor.text("headline"), "1 flip");
  assert.equal(await visitor.text("size"), "2 × 2");
});

test("a request that has its own include is drawn, and gets its parts", async (visitor) => {
  await visitor.open({ view: "solve" });
  for (const include of ['["proof"]', '"proof,cover"']) {
    await paste(visitor, `{"grid":[[1,1,1]], "include": ${include}}`);
    assert.deepEqual(await visitor.places("flipped"), [[0, 1]]);
    assert.equal((await assertCurlMatches(visitor)).proof.pairs.length, 1);
  }
  await choose(visitor, "long.json", `{"grid":[[1,1]],${" ".repeat(40_000)}"include":["proof"]}`);
  assert.match(await visitor.text("reply"), /"proof"/);
  assert.equal((await visitor.places("flipped")).length, 1);
});

test(
  "what cannot act is off, such as Copy reply without a reply",
  async (visitor) => {
    const names = ["Copy reply", "Copy command", "Download JSON", "Download CSV"];
    const button = (name) => visitor.page.getByRole("button", { name });
    const enabled = () => Promise.all(names.map((name) => button(name).isEnabled()));
    await visitor.open({ view: "solve" });
    assert.deepEqual(await enabled(), [true, true, true, true]);
    assert.ok(await button("Undo").isDisabled());

    await visitor.page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await visitor.page.locator("#grid").fill("1,7");
    assert.deepEqual(await enabled(), [false, false, false, false]);
    await button("Copy reply").press("Enter");
    await visitor.press("Solve");
    assert.equal(await visitor.clipboard(), "untouched");
    assert.deepEqual(await enabled(), [true, true, false, false]);
  },
  { errors: [refused(422)] },
);

test("a visitor's grid stays in Explain until they ask for another", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "111\n");
  await visitor.press("Explain this grid");
  for (const link of ["Practise", "Explain", "Cover the holes", "Remove adjacent ones"]) {
    await visitor.follow(link);
  }
  await visitor.reload();
  assert.equal((await visitor.places("one")).length, 3);

  await visitor.follow("Practise");
  const ones = await visitor.places("one");
  await visitor.follow("Show me how");
  assert.deepEqual(await visitor.places("one"), ones);
});

test("Explain follows a visitor's grid, and never shows an old one", async (visitor) => {
  const { page } = visitor;
  /** Makes a change, and gives the title and the number of 1s that Explain then shows. */
  const explainedAfter = async (change) => {
    await change();
    await visitor.settle();
    await visitor.follow("Explain");
    const shown = [await visitor.text("explain-title"), (await visitor.places("one")).length];
    await visitor.follow("Solve your own");
    return shown;
  };
  const yours = "Your grid, step by step";
  await visitor.open({ view: "solve" });
  await paste(visitor, "1110\n");
  await visitor.press("Explain this grid");
  await page.goBack();
  assert.deepEqual(await explainedAfter(() => visitor.tile([0, 3]).click()), [yours, 4]);
  assert.deepEqual(await explainedAfter(() => visitor.press("Undo")), [yours, 3]);
  const retype = async () => {
    await page.locator("#grid").fill("11");
    await visitor.press("Solve");
  };
  assert.deepEqual(await explainedAfter(retype), [yours, 2]);
  const [title] = await explainedAfter(() => paste(visitor, "1".repeat(17)));
  assert.equal(title, "Remove adjacent ones");
});

test("a reply that is not JSON is an error, and no solution", async (visitor) => {
  await visitor.open({ view: "solve" });
  await visitor.page.route("**/solve", (route) => route.fulfill({ body: "<p>Log in" }));
  await visitor.press("Solve");
  assert.match(await visitor.text("solve-trouble"), /not JSON/);
  assert.equal(await visitor.text("solve-board"), "No solution to show.");
});
