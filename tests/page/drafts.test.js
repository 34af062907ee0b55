// The grids and files that Undo goes through in Solve your own, across reloads and tabs.
import assert from "node:assert/strict";
import { rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pageTests, refused } from "./support/browser.js";
import { choose, paste, replied, scratchFolder } from "./support/solve.js";

const test = pageTests();

const ENTRY = "solve/adjacent-ones";
const MIB = 2 ** 20;

/** A text that is too long for the box, and needs this many flips. */
const needing = (flips) => "11\n".repeat(flips);

const box = ({ page }) => page.locator("#grid").inputValue();

/** The keys in the store of files, once the page has finished with it. */
const keptKeys = ({ page }) =>
  page.evaluate(async (entry) => {
    // A read waits for the changes that came before it.
    await (await import("/web/views/solve/kept-files.js")).keptFile(entry, {});
    const opening = indexedDB.open("gridsolve", 1);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const keys = opening.result.transaction("files").objectStore("files").getAllKeys();
    await new Promise((resolve) => (keys.onsuccess = resolve));
    return keys.result;
  }, ENTRY);

async function reload(visitor) {
  await keptKeys(visitor);
  await visitor.reload();
}

/** Changes the saved drafts behind the page's back. */
const addDrafts = ({ page }, drafts) =>
  page.evaluate(
    ([entry, added]) => {
      const saved = new Map(JSON.parse(localStorage.getItem("gridsolve.work"))?.entries);
      const entries = [...saved.set(entry, [...(saved.get(entry) ?? []), ...added])];
      localStorage.setItem("gridsolve.work", JSON.stringify({ version: 1, entries }));
    },
    [ENTRY, drafts],
  );

/** Presses Undo until it is off, and gives what the form held before each press and at the end. */
async function undoAll(visitor) {
  const { page } = visitor;
  const held = [];
  for (;;) {
    const isFile = await page.locator("#file-card").isVisible();
    held.push(await (isFile ? visitor.text("file-name") : box(visitor)));
    if (await page.locator("#undo-grid").isDisabled()) return held;
    await visitor.press("Undo");
  }
}

async function newTab(visitor) {
  const tab = new visitor.constructor(await visitor.page.context().newPage(), visitor.root);
  await tab.open({ view: "solve" });
  return tab;
}

test(
  "every file outlasts a reload, and leaves the store when it is undone",
  async (visitor) => {
    await visitor.open({ view: "solve" });
    await choose(visitor, "first.txt", needing(20_000));
    await visitor.press("Remove");
    await paste(visitor, needing(20_001));
    await choose(visitor, "last.txt", needing(20_002));
    await reload(visitor);
    assert.equal((await keptKeys(visitor)).length, 3);
    assert.equal(await visitor.text("headline"), "20,002 flips");
    await visitor.press("Undo");
    assert.equal(await visitor.text("headline"), "20,001 flips");
    assert.equal(await visitor.text("file-state"), "", "a pasted text has no file on disk");
    await visitor.press("Undo");
    await visitor.press("Undo");
    assert.equal(await visitor.text("headline"), "20,000 flips");
    assert.equal((await keptKeys(visitor)).length, 1);
  },
  { errors: [refused(422)] },
);

test("two files of the same size and time are told apart", async (visitor, t) => {
  const folder = await scratchFolder(t);
  await visitor.open({ view: "solve" });
  for (const row of ["11\n", "00\n"]) {
    const path = join(folder, `${row.trim()}.txt`);
    await writeFile(path, row.repeat(20_000));
    await utimes(path, 1, 1);
    await replied(visitor, () => visitor.page.setInputFiles("#file", path));
  }
  await reload(visitor);
  assert.equal(await visitor.text("headline"), "0 flips");
  await visitor.press("Undo");
  assert.equal(await visitor.text("headline"), "20,000 flips");
});

test("saved work with only its latest file opens, and says what it lacks", async (visitor) => {
  await visitor.open({ view: "solve" });
  await visitor.page.evaluate(
    async ([entry, text]) => {
      const opening = indexedDB.open("gridsolve", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction("files", "readwrite");
      const file = new File([text], "kept.csv", { type: "text/csv", lastModified: 2000 });
      writing.objectStore("files").put(file, entry);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    [ENTRY, needing(20_000)],
  );
  await addDrafts(visitor, [
    { source: "111\n", options: {} },
    { source: { size: 60_000, modified: 1000 }, options: {} },
    { source: { size: 60_000, modified: 2000 }, options: { header: "true" } },
  ]);
  await visitor.reload();
  await choose(visitor, "new.txt", needing(30_000));
  await reload(visitor);
  await visitor.press("Undo");
  assert.equal(await visitor.text("file-name"), "kept.csv");
  assert.equal(await visitor.text("headline"), "19,999 flips");
  await visitor.press("Undo");
  assert.match(await visitor.text("file-state"), /^This file was not kept/);
  assert.equal(await visitor.text("headline"), "");
  await visitor.press("Undo");
  assert.equal(await box(visitor), "111\n");
  assert.deepEqual(await keptKeys(visitor), []);
});

test(
  "a file that is mended on disk is chosen again, and its old copy is called one",
  async (visitor, t) => {
    const { page } = visitor;
    const path = join(await scratchFolder(t), "numbers.csv");
    await writeFile(path, "2,4\n".repeat(10_000));
    await utimes(path, 1, 1);
    await visitor.open({ problem: "uni-value", view: "solve" });
    await page.getByLabel("Step x").fill("2");
    await replied(visitor, () => page.setInputFiles("#file", path));
    assert.equal(await visitor.text("file-state"), "");

    await writeFile(path, "2,6\n".repeat(10_000));
    await visitor.press("Solve");
    assert.match(await visitor.text("file-state"), /^The file has changed on disk/);
    for (const id of ["headline", "solve-trouble"]) assert.equal(await visitor.text(id), "");

    const chooser = page.waitForEvent("filechooser");
    await visitor.press("Choose it again");
    await replied(visitor, async () => (await chooser).setFiles(path));
    assert.equal(await visitor.text("headline"), "20,000 steps to 2");
    assert.equal(await visitor.text("size"), "10000 × 2");

    await visitor.press("Undo");
    await visitor.press("Solve the old copy");
    for (const act of [() => {}, () => reload(visitor)]) {
      await act();
      assert.equal(await visitor.text("headline"), "10,000 steps to 2");
      assert.equal(await visitor.text("size"), "10000 × 2, from a saved copy");
      assert.match(await visitor.text("file-state"), /^This is a saved copy.* 1 Jan 1970/);
    }
  },
  { timezoneId: "UTC" },
);

test("a file that is too large to keep says so, before and after a reload", async (visitor, t) => {
  const path = join(await scratchFolder(t), "huge.json");
  await writeFile(path, "[[1,1]]".padEnd(32 * MIB + 1));
  await visitor.open({ view: "solve" });
  await replied(visitor, () => visitor.page.setInputFiles("#file", path));
  assert.equal(await visitor.text("headline"), "1 flip");
  assert.deepEqual(await keptKeys(visitor), []);
  assert.match(await visitor.text("files-not-kept"), /huge.json: it is larger than 32 MiB/);

  await rm(path);
  await visitor.press("Solve");
  assert.match(await visitor.text("file-state"), /changed on disk.*Choose it again$/);
  await visitor.reload();
  assert.equal(await visitor.text("file-name"), "huge.json");
  assert.match(await visitor.text("file-state"), /^This file was not kept/);
});

test("the oldest file gives way to 128 MiB of newer ones, and the page says so", async (visitor) => {
  await visitor.open({ view: "solve" });
  await choose(visitor, "old.txt", needing(20_000));
  const sizes = [32 * MIB, 32 * MIB, 32 * MIB, 32 * MIB - 100_000];
  const stubs = sizes.map((size, i) => ({ size, modified: 1, name: "other.txt", id: `tab${i}` }));
  await addDrafts(
    visitor,
    stubs.map((source) => ({ source, options: {} })),
  );
  await choose(visitor, "new.txt", needing(20_001));
  assert.equal((await keptKeys(visitor)).length, 1);
  assert.equal(
    await visitor.text("files-not-kept"),
    "Will be lost in a reloadold.txt: newer grids have taken its room.",
  );
});

const OBSTACLES = {
  blocked: ({ page }) =>
    page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("blocked", "SecurityError");
      };
    }),
  async full({ page, root }) {
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(root);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 30_000 });
  },
};

for (const [how, obstruct] of Object.entries(OBSTACLES)) {
  test(`with IndexedDB ${how}, a file is solved, and said not to be kept`, async (visitor) => {
    await obstruct(visitor);
    await visitor.open({ view: "solve" });
    await choose(visitor, "long.txt", needing(20_000));
    assert.equal(await visitor.text("headline"), "20,000 flips");
    await visitor.page.getByText("long.txt: the browser's storage is blocked or full.").waitFor();
    await visitor.reload();
    assert.match(await visitor.text("file-state"), /^This file was not kept/);
  });
}

test("a text outlasts a reload, however long it grows in the box", async (visitor) => {
  const { keyboard } = visitor.page;
  for (const [grow, size] of [
    [() => keyboard.press("ControlOrMeta+v"), "20 × 3000"],
    [() => keyboard.insertText(`\n${"1".repeat(3000)}`), "11 × 3000"],
  ]) {
    await visitor.open({ view: "solve" });
    await paste(visitor, `${"10".repeat(1500)}\n`.repeat(10));
    await grow();
    await reload(visitor);
    assert.equal(await visitor.text("size"), size);
    await visitor.press("Undo");
    assert.equal(await visitor.text("size"), "10 × 3000");
  }
});

test("Undo says when it ends because older grids were dropped", async (visitor) => {
  await visitor.open({ view: "solve" });
  await paste(visitor, "11\n");
  await visitor.press("Undo");
  assert.equal(await visitor.text("solve-trouble"), "");
  const texts = [1, 2, 3, 4].map((i) => `${"1".repeat(3000 + i)}\n`.repeat(10));
  for (const text of texts) await paste(visitor, text);
  await visitor.reload();
  assert.deepEqual(await undoAll(visitor), texts.slice(1).reverse());
  assert.match(await visitor.text("solve-trouble"), /^Undo goes no further/);
});

test("a drag is undone as one, so it pushes no grid out of Undo", async (visitor) => {
  const { page } = visitor;
  await visitor.open({ view: "solve" });
  await paste(visitor, "0000\n0000\n");
  await visitor.tile([1, 3]).click();
  await visitor.tile([0, 0]).hover();
  await page.mouse.down();
  for (const col of [1, 2, 3]) await visitor.tile([0, col]).hover();
  await page.mouse.up();
  const held = await undoAll(visitor);
  assert.deepEqual(held.slice(0, -1), ["1111\n0001\n", "0000\n0001\n", "0000\n0000\n"]);
});

test("typing and Undo in an older tab leave a newer tab's grids alone", async (older) => {
  await older.open({ view: "solve" });
  const sample = await box(older);
  await older.page.locator("#grid").fill("1");
  const newer = await newTab(older);
  await paste(newer, "110\n");
  await choose(newer, "newer.txt", needing(20_000));
  await keptKeys(newer);

  await older.page.locator("#grid").pressSequentially("01");
  await choose(older, "older.txt", needing(20_001));
  await older.press("Undo");
  assert.equal(await box(older), "101");
  await reload(older);
  await older.press("Undo");
  assert.equal(await older.text("headline"), "20,000 flips");
  assert.deepEqual(await undoAll(older), ["newer.txt", "110\n", sample]);
  assert.deepEqual(await undoAll(newer), ["newer.txt", "110\n", "1", sample]);
});

test("a file that cannot be read is not blamed on the server", async (visitor) => {
  await visitor.open({ view: "solve" });
  await visitor.page.evaluate(() => {
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
  });
  const folder = { name: "grids", mimeType: "text/plain", buffer: Buffer.from("1") };
  await visitor.page.setInputFiles("#file", folder);
  await visitor.page.getByText("This file cannot be read").waitFor();
  assert.equal(await visitor.text("headline"), "");
});
