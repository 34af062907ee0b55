// Runs every ```console block of README.md and docs/, each in an empty folder, and compares what
// the commands print. "…" in the page matches anything. Other blocks, such as ```sh, are not run.
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { startApi } from "./support/api.js";
import { assertLikeExample } from "./support/elision.js";
import { runCommands, transcriptsIn } from "./support/transcript.js";

const root = new URL("../../", import.meta.url);

async function pagesIn(folder) {
  const names = await readdir(new URL(folder, root));
  return names.filter((name) => name.endsWith(".md")).map((name) => folder + name);
}

// A page shows no difference between CRLF and LF, or between a last line with an end and without.
const asShown = (text) => text.replaceAll("\r\n", "\n").replace(/\n$/, "");

async function replay(t, steps) {
  const { url } = await startApi(t);
  const cwd = await mkdtemp(join(tmpdir(), "gridsolve-docs-"));
  t.after(() => rm(cwd, { recursive: true }));
  const commands = steps.map(({ command }) => command);
  const printed = await runCommands(commands, { url, cwd });
  assertLikeExample(
    printed.map((output, index) => ({ command: commands[index], output: asShown(output) })),
    steps.map(({ command, output }) => ({ command, output: asShown(output) })),
  );
}

for (const page of [...(await pagesIn("")), ...(await pagesIn("docs/"))]) {
  for (const { line, steps } of transcriptsIn(await readFile(new URL(page, root), "utf8"))) {
    test(`${page}:${line}`, (t) => replay(t, steps));
  }
}
