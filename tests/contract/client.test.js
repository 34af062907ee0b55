// Builds the program in client/ as a user would: types from the served document, then strict tsc.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFile, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { startApi } from "./support/api.js";

const sources = fileURLToPath(new URL("client", import.meta.url));
const modules = fileURLToPath(new URL("../../node_modules", import.meta.url));

test("a generated TypeScript client compiles, and runs an exercise of each problem", async (t) => {
  const api = await startApi(t);
  const cwd = await mkdtemp(join(tmpdir(), "gridsolve-client-"));
  t.after(() => rm(cwd, { recursive: true }));
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd }).catch(({ message, stdout }) =>
      assert.fail(message + stdout),
    );

  for (const name of await readdir(sources)) await copyFile(join(sources, name), join(cwd, name));
  await symlink(modules, join(cwd, "node_modules"));
  await writeFile(join(cwd, "package.json"), JSON.stringify({ type: "module" }));
  await writeFile(join(cwd, "openapi.yaml"), (await api.get("/openapi.yaml")).body);

  await node("node_modules/.bin/openapi-typescript", "openapi.yaml", "--output", "schema.ts");
  await node("node_modules/.bin/tsc");
  const { stdout } = await node("exercise.js", api.url);
  assert.equal(stdout, "adjacent-ones\nline-cover\nuni-value\n");
});
