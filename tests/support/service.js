// Starts the real program for a test. GRIDSOLVE_PROGRAM names it, if it is not build/gridsolve.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const program =
  process.env.GRIDSOLVE_PROGRAM ?? fileURLToPath(new URL("../../build/gridsolve", import.meta.url));

/** Resolves to `{ url, stop }` once it listens on a free loopback port. */
export async function startService(flags = [], env = {}) {
  const child = spawn(program, ["--port", "0", "--log-level", "warn", ...flags], {
    env,
    stdio: ["ignore", "inherit", "pipe"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGTERM");
    const [status] = await exited;
    if (status !== 0) throw new Error(`gridsolve exited with ${status}`);
  };
  for await (const line of createInterface({ input: child.stderr })) {
    const url = /listening on (\S+)/.exec(line)?.[1];
    if (!url) throw new Error(line);
    child.stderr.pipe(process.stderr);
    return { url, stop };
  }
  throw new Error("gridsolve ended without a word");
}
