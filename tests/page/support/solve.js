// What a visitor does in Solve your own.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export async function paste(visitor, text) {
  const { page } = visitor;
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator("#grid").press("ControlOrMeta+a");
  await page.locator("#grid").press("ControlOrMeta+v");
  await visitor.settle();
}

/** A file is read before it is sent, so this waits for the reply that an action leads to. */
export async function replied(visitor, action) {
  await Promise.all([visitor.page.waitForResponse(/\/solve(\?|$)/), action()]);
  await visitor.settle();
}

/** A folder that ends with the test. */
export async function scratchFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "gridsolve-page-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

export async function drop(visitor, name, bytes) {
  const { page } = visitor;
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await replied(visitor, () => page.dispatchEvent("#solve-board", "drop", { dataTransfer }));
}

async function copied(visitor, label, id) {
  await visitor.press(label);
  await visitor.page.locator(id, { hasText: "Copied" }).waitFor();
  return visitor.clipboard();
}

export async function shell(command, cwd) {
  const env = { PATH: process.env.PATH };
  return (await promisify(execFile)("sh", ["-c", command], { cwd, env, maxBuffer: 1e8 })).stdout;
}

/** Runs the copied command in a shell, which must print the copied reply. */
export async function assertCurlMatches(visitor, cwd) {
  const command = await copied(visitor, "Copy command", "#copy-curl");
  const stdout = await shell(command, cwd);
  assert.ok(stdout === (await copied(visitor, "Copy reply", "#copy-reply")), command);
  return JSON.parse(stdout);
}

/** Chooses a file of this text, and waits for its reply. */
export async function choose(visitor, name, text) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await replied(visitor, () => visitor.page.setInputFiles("#file", file));
}

/** The text of the file that a button saves. */
export async function downloaded({ page }, name) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  return readFile(await (await saving).path(), "utf8");
}
