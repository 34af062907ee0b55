import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { pageTests, PROBLEMS, refused } from "./support/browser.js";

const test = pageTests();

async function paste(visitor, text) {
  const { page } = visitor;
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator("#grid").press("ControlOrMeta+a");
  await page.locator("#grid").press("ControlOrMeta+v");
  await visitor.settle();
}

/** A file is read before it is sent, so this waits for the reply. */
async function drop(visitor, name, bytes) {
  const { page } = visitor;
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  const replied = page.waitForResponse(/solve/);
  await page.dispatchEvent("#solve-board", "drop", { dataTransfer });
  await replied;
  await visitor.settle();
}

async function copied(visitor, label, id) {
  await visitor.press(label);
  await visitor.page.locator(id, { hasText: "Copied" }).waitFor();
  return visitor.clipboard();
}

/** Runs the copied command in a shell, which must print the copied reply. */
async function assertCurlMatches(visitor, cwd) {
  const command = await copied(visitor, "Copy command", "#copy-curl");
  const env = { PATH: process.env.PATH };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { cwd, env, maxBuffer: 1e8 });
  assert.ok(stdout === (await copied(visitor, "Copy reply", "#copy-reply")), command);
  return JSON.parse(stdout);
}

test("a pasted grid is solved and drawn, and curl gets the same reply", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "it's,$HOME,`c`\n1,1,0\n0,1,1\n1,1,1\n");
  assert.equal(await visitor.text("headline"), "3 flips");
  const { cover } = await assertCurlMatches(visitor);
  assert.deepEqual(await visitor.places("flipped"), cover);
  const contract = visitor.page.getByRole("link", { name: "openapi.yaml" });
  assert.match(await (await fetch(await contract.evaluate((a) => a.href))).text(), /^openapi:/m);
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
    await paste(visitor, "Input: grid = [[2,4],[6,8]], x = 2");
    assert.equal(await visitor.text("headline"), "4 steps to 4");
    await visitor.tile([0, 0]).click();
    await visitor.settle();
    assert.equal(await visitor.text("headline"), "3 steps to 4");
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

test("a chosen file is drawn on a canvas, a pixel to a cell", async (visitor) => {
  await visitor.open({ view: "solve" });
  const buffer = Buffer.from(`111${"0".repeat(37)}\n`.padEnd(41 * 2 - 1, "0"));
  await visitor.page.setInputFiles("#file", { name: "grid.txt", mimeType: "text/plain", buffer });
  const canvas = visitor.page.locator("canvas");
  const pixels = () =>
    canvas.evaluate((element) =>
      [0, 1, 2, 3].map((x) => {
        const [red, green, blue] = element.getContext("2d").getImageData(x, 0, 1, 1).data;
        return `rgb(${red}, ${green}, ${blue})`;
      }),
    );
  const shown = await pixels();
  const [zero, one, flip] = await visitor.view
    .locator(".legend .tile")
    .evaluateAll((swatches) => swatches.map((swatch) => getComputedStyle(swatch).backgroundColor));
  assert.deepEqual(shown, [one, flip, one, zero]);

  const { width } = await canvas.boundingBox();
  await visitor.press("Zoom in");
  assert.equal(Math.round((await canvas.boundingBox()).width / width), 2);
});

for (const problem of PROBLEMS) {
  test(`${problem}: 1000 × 1000 cells are drawn, and saved for curl`, async (visitor, t) => {
    const { page } = visitor;
    await visitor.open({ problem, view: "solve" });
    await visitor.press("Try 1000 × 1000");
    const size = await page.locator("canvas").evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(size, [1000, 1000]);

    const folder = await mkdtemp(join(tmpdir(), "gridsolve-page-"));
    t.after(() => rm(folder, { recursive: true }));
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#file-save")]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    assert.equal((await assertCurlMatches(visitor, folder)).rows, 1000);
  });
}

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
