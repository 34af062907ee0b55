// Grids that are too large for tiles.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pageTests, PROBLEMS } from "./support/browser.js";
import { assertCurlMatches, choose, downloaded, paste, scratchFolder } from "./support/solve.js";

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

const caption = ({ view }) => view.locator(".in-view").textContent();
const inView = async (visitor) => (await caption(visitor)).match(/\d+/g).slice(0, 4).map(Number);

/** A grid of 1000 × 1000 cells. */
const gridOf = (cell) =>
  Array.from({ length: 1000 }, (_, row) =>
    Array.from({ length: 1000 }, (_, col) => cell(row, col)),
  );

/** How many pixels of a colour lie near a cell, when all of such a grid is in view. */
function countNear(picture, [row, col], colour) {
  const near = (line, i) => line.slice(i * line.length - 12, i * line.length + 12);
  const around = near(picture, row / 1000).flatMap((line) => near(line, col / 1000));
  return around.filter((other) => other === colour).length;
}

/** A number from 0 to 1 that looks random, but depends only on the cell. */
const noise = (row, col) => Math.abs(Math.sin(row * 12.9898 + col * 78.233) * 43758.5453) % 1;

/** Lets `written` tell what the canvas has written in its cells since it was last cleared. */
const watchLabels = ({ page }) =>
  page.addInitScript(() => {
    const { drawImage, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      drawImage(...picture) {
        window.labels = [];
        drawImage.apply(this, picture);
      },
      fillText(text, x, y) {
        if (x >= 0 && y >= 0) window.labels.push(text);
        fillText.call(this, text, x, y);
      },
    });
  });
const written = ({ page }) => page.evaluate(() => window.labels);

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
  const [, board] = await swatches(visitor);
  const column = (await pixels(visitor)).map((row) => row[5]);
  const boards = column.filter((colour, y) => colour === board && column[y - 1] !== board);
  assert.equal(boards.length, rows.length);
  assert.match(await caption(visitor), /drawn larger: “Board” and “Hole under a board”/);
});

for (const [problem, name, instance] of [
  ["uni-value", "noise", () => ({ grid: gridOf((r, c) => Math.floor(noise(r, c) * 9)), x: 1 })],
  ["uni-value", "stripes", () => ({ grid: gridOf((_, col) => col % 5), x: 1 })],
  ["adjacent-ones", "noise", () => ({ grid: gridOf((r, c) => +(noise(r, c) < 0.7)) })],
  ["adjacent-ones", "all ones", () => ({ grid: gridOf(() => 1) })],
  ["line-cover", "half of the rows", () => ({ grid: gridOf((r, c) => +(r % 2 || c % 3 > 0)) })],
]) {
  test(`${problem}, ${name}: only the legend's colours show, in true shares`, async (visitor) => {
    await visitor.open({ problem, view: "solve" });
    await choose(visitor, "grid.json", JSON.stringify(instance()));
    const colours = await swatches(visitor);
    const shown = (await pixels(visitor)).flat();
    assert.deepEqual(
      [...new Set(shown)].filter((colour) => !colours.includes(colour)),
      [],
    );

    const counts = (await visitor.view.locator(".legend li").allTextContents()).map((item) =>
      Number(/\(([\d,]+) cells\)/.exec(item)[1].replaceAll(",", "")),
    );
    assert.equal(counts[0] + counts[1] + counts[2], 1e6);
    colours.forEach((colour, i) => {
      const share = shown.filter((other) => other === colour).length / shown.length;
      assert.ok(Math.abs(share - counts[i] / 1e6) < 0.01, `${share} for ${counts[i]} cells`);
    });
  });
}

test("a few flips are ringed and counted, and buttons go to them", async (visitor) => {
  /** Three 1s in a row need the middle one flipped. */
  const sparse = (flips) =>
    gridOf((row, col) => +flips.some(([r, c]) => r === row && Math.abs(c - col) <= 1))
      .map((row) => row.join(""))
      .join("\n");
  const flips = [100, 300, 600, 900].map((row) => [row, 1000 - row]);
  await watchLabels(visitor);
  await visitor.open({ view: "solve" });
  await choose(visitor, "four.txt", sparse(flips));
  assert.match(
    await visitor.text("solve-board"),
    /A 1 that stays \(8 cells\)A 1 to flip \(4 cells/,
  );
  const [, , flip] = await swatches(visitor);
  const whole = await pixels(visitor);
  for (const cell of flips) assert.ok(countNear(whole, cell, flip) > 50, String(cell));
  await visitor.press("Go to [600, 400]");
  assert.match((await written(visitor)).join(""), /^0+1110+$/);

  await choose(visitor, "five.txt", sparse([...flips, [950, 20]]));
  await visitor.press("Go to [100, 900], 1 of 5");
  await visitor.press("Go to [300, 700], 2 of 5");
  const [top, bottom, left, right] = await inView(visitor);
  assert.ok(top < 300 && 300 < bottom && left < 700 && 700 < right && bottom - top < 20);
});

for (const [problem, text, labels] of [
  [
    "uni-value",
    `grid = [[${"5,".repeat(40)}-99999999999995]], x = 1e14`,
    ["-99999999999995", "↑1"],
  ],
  ["line-cover", `{"grid":[[${"42,".repeat(40)}0]],"format":"costs"}`, ["42", "0"]],
  ["line-cover", '{"rows":1,"cols":41,"holes":[[0,40]]}', ["", "●"]],
]) {
  test(`${problem}: from close by, cells show ${JSON.stringify(labels)}`, async (visitor) => {
    await watchLabels(visitor);
    await visitor.open({ problem, view: "solve" });
    await paste(visitor, text);
    await visitor.press("Go to [0, 40]");
    assert.deepEqual((await written(visitor)).slice(-2), labels);
  });
}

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
  const grid = gridOf(() => 2);
  grid[700][333] = 3;
  await visitor.open({ problem: "uni-value", view: "solve" });
  await choose(visitor, "grid.json", JSON.stringify({ grid, x: 2 }));
  const [, witness] = await swatches(visitor);
  const whole = await pixels(visitor);
  assert.ok(countNear(whole, [700, 333], witness) > 50);

  await visitor.press("Go to [700, 333]");
  const close = await pixels(visitor);
  assert.equal(close[(close.length >> 1) - 10][close[0].length >> 1], witness);
  const [top, bottom] = await inView(visitor);
  assert.ok(top < 700 && 700 < bottom && bottom - top < 20);
});

for (const problem of PROBLEMS) {
  test(`${problem}: 1000 × 1000 cells are drawn, and saved for curl`, async (visitor, t) => {
    const { page } = visitor;
    await visitor.open({ problem, view: "solve" });
    await visitor.press("Try 1000 × 1000");
    assert.deepEqual(await inView(visitor), [0, 999, 0, 999]);

    const folder = await scratchFolder(t);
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
