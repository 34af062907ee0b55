// Reads and runs the ```console blocks of a Markdown page. A block is a series of "$ command"
// lines, which a final backslash continues, each followed by its output.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { dirname } from "node:path";
import { promisify } from "node:util";

import { program } from "../../support/service.js";

const BLOCK = /^( *)```console\n(.*?)^\1```$/gms;
const COMMAND = /^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm;
const LOCAL_URL = /(?:http:\/\/)?(?:127\.0\.0\.1|localhost):8080/g;

/** Each block as `{ line, steps: [{ command, output }] }`. */
export function transcriptsIn(markdown) {
  return [...markdown.matchAll(BLOCK)].map(({ 1: indent, 2: indented, index }) => {
    const line = markdown.slice(0, index).split("\n").length;
    const text = indented.replace(new RegExp(`^${indent}`, "gm"), "");
    assert.ok(text.startsWith("$ "), `the block at line ${line} does not start with a command`);
    const steps = [...text.matchAll(COMMAND)].map(([, command, output]) => ({ command, output }));
    return { line, steps };
  });
}

/** Runs the commands in one shell, against `url`, and resolves to what each printed. */
export async function runCommands(commands, { url, cwd }) {
  const script = commands
    .map((command) => `${command.replace(LOCAL_URL, url)}\nprintf '\\0'\n`)
    .join("");
  // The environment is bare so that no proxy setting or .curlrc has a say.
  const env = { PATH: `${dirname(program)}:${process.env.PATH}`, HOME: cwd };
  const { stdout } = await promisify(execFile)("bash", ["-eu", "-c", script], { cwd, env });
  return stdout.split("\0").slice(0, -1);
}
