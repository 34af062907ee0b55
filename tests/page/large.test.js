// Grids that are too large for tiles.
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pageTests, PROBLEMS } from "./support/browser.js";
import { assertCurlMatches, choose, downloaded, paste } from "./support/solve.js";

const test = pageTests();

/** The canvas's cells, without its numbers, as rows of CSS colours. */
async function pixels({ page }) {
  const text = await page.locator("canvas").evaluate(async (canvas) => {
    const { left, top } = (await import("/web/parts/bitmap/paint.js")).MARGIN;
    const [width, height] = [canvas.width - left, canvas.height - top];
    const { data } = canvas.getContext("2d").getImageData(left, top, width, height);
    const colour = (i) => `rgb(${data.slice(4 * i, 4 * i + 3).join(", ")})`;
    const row = (y) => Array.from({ length: width }, (_, x) => colour(y * width + x)).join("|");
    return Array.from({ length: height }, (_, y) => row(y)).join("\n");
  });
  return text.split("\n").map((row) => row.split("|"));
}

const swatches = ({ view }) =>
  view
    .locator(".legend .tile")
    .evaluateAll((all) => all.map((swatch) => getComputedStyle(swatch).backgroundColor));

const inView = async (visitor) => (await visitor.text("in-view")).match(/\d+/g).map(Number);

test("a chosen file is drawn on a canvas, in the legend's colours", async (visitor) => {
  await visitor.open({ view: "solve" });
  await choose(visitor, "grid.txt", `111${"0".repeat(37)}\n`.padEnd(41 * 2 - 1, "0"));
  const [row] = await pixels(visitor);
  const shown = [0, 1, 2, 3].map((col) => row[Math.floor(((col + 0.5) * row.length) / 40)]);
  const [zero, one, flip] = await swatches(visitor);
  assert.deepEqual(shown, [one, flip, one, zero]);

  await visitor.press("Zoom in");
  const [, , first, last] = await inView(visitor);
  assert.ok(Math.abs(first - 10) <= 1 && Math.abs(last - 29) <= 1, `${first} to ${last}`);
});

test("every board of 1000 × 1000 shows without zooming, in the board's colour", async (visitor) => {
  const rows = [0, 101, 202, 303, 404, 505, 606, 707, 999];
  const holes = rows.flatMap((row, i) => [900, 950].map((col) => [row, col + i]));
  await visitor.open({ problem: "line-cover", view: "solve" });
  await paste(visitor, JSON.stringify({ rows: 1000, cols: 1000, holes }));
  const [floor, board] = (await swatches(visitor)).map((colour) => +colour.match(/\d+/g)[2]);
  const blues = (await pixels(visitor)).map((row) => +row[5].match(/\d+/g)[2]);
  const boards = blues.filter((blue) => Math.abs(blue - board) < Math.abs(blue - floor) / 4);
  assert.equal(boards.length, rows.length);
});

test("rows and columns are numbered at any zoom", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      (window.numbers ??= {})[x < 0 ? "row" : "col"] = Number(text);
      fillText.call(this, text, x, y);
    };
  });
  await visitor.open({ problem: "line-cover", view: "solve" });
  await paste(visitor, '{"rows":900,"cols":2000,"holes":[]}');
  for (let zooms = 0; zooms < 6; zooms++) {
    const [top, bottom, left, right] = await inView(visitor);
    const { row, col } = await visitor.page.evaluate(() => window.numbers);
    assert.ok(top < row && row <= bottom && left < col && col <= right);
    await visitor.press("Zoom in");
  }
});

test("an impossible grid has its witness ringed, and a button goes there", async (visitor) => {
  const grid = Array.from({ length: 1000 }, () => Array(1000).fill(2));
  grid[700][333] = 3;
  await visitor.open({ problem: "uni-value", view: "solve" });
  await choose(visitor, "grid.json", JSON.stringify({ grid, x: 2 }));
  const [, witness] = await swatches(visitor);
  const whole = await pixels(visitor);
  const near = (lines, index) => lines.slice(index * lines.length - 12, index * lines.length + 12);
  const ring = near(whole, 0.7).flatMap((row) => near(row, 0.333));
  assert.ok(ring.filter((colour) => colour === witness).length > 50);

  await visitor.press("Go to [700, 333]");
  const close = await pixels(visitor);
  assert.equal(close[close.length >> 1][close[0].length >> 1], witness);
  const [top, bottom] = await inView(visitor);
  assert.ok(top < 700 && 700 < bottom && bottom - top < 20);
});

for (const problem of PROBLEMS) {
  test(`${problem}: 1000 × 1000 cells are drawn, and saved for curl`, async (visitor, t) => {
    const { page } = visitor;
    await visitor.open({ problem, view: "solve" });
    await visitor.press("Try 1000 × 1000");
    assert.deepEqual(await inView(visitor), [0, 999, 0, 999]);

    const folder = await mkdtemp(join(tmpdir(), "gridsolve-page-"));
    t.after(() => rm(folder, { recursive: true }));
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#file-save")]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    assert.equal((await assertCurlMatches(visitor, folder)).rows, 1000);
  });
}

for (const [problem, text, csv] of [
  ["adjacent-ones", "111\n", "row,col\n0,1\n"],
  ["line-cover", "010\n101\n101\n", "line,index\nrow,0\ncol,1\n"],
  ["uni-value", "grid = [[2,4],[6,8]], x = 2", "1,0\n-1,-2\n"],
  ["uni-value", "grid = [[2,5]], x = 2", "row,col,value\n0,0,2\n0,1,5\n"],
]) {
  test(`${problem}: the solution of ${JSON.stringify(text)} downloads`, async (visitor) => {
    await visitor.open({ problem, view: "solve" });
    await paste(visitor, text);
    assert.equal(await downloaded(visitor, "Download CSV"), csv);
    const json = JSON.parse(await downloaded(visitor, "Download JSON"));
    assert.deepEqual(json, JSON.parse(await visitor.text("reply")));
  });
}
