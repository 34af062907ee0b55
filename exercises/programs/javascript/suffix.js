  // This ends the function that the first line opens, which keeps the names above to themselves.
  return (/** @type {number[][]} */ grid, /** @type {number[]} */ parameters) =>
    typeof FUNCTION === "undefined" && typeof Solution !== "undefined"
      ? new Solution().FUNCTION(ARGUMENTS)
      : FUNCTION(ARGUMENTS);
}

// The driver. It reads a test, calls the function above, and prints its result. Only a worker can
// have a deep stack without a flag, so this file runs itself again in one.
(async () => {
  // An ES module has no require(), and Node 12 has no import().
  const isModule = typeof require === "undefined";
  const { readFileSync, writeFileSync } = isModule ? await import("fs") : require("fs");
  const { isMainThread, workerData, Worker } = isModule
    ? await import("worker_threads")
    : require("worker_threads");

  if (isMainThread) {
    // Without `stdout` and `stderr`, Node would make those pipes refuse a write when they are full.
    const worker = new Worker(process.argv[1], {
      workerData: readFileSync(0, "latin1"),
      resourceLimits: { stackSizeMb: 128 },
      stdout: true,
      stderr: true,
    });
    worker.on("exit", (status) => process.exit(status));
    return;
  }

  // A worker's own streams hold text back until the function has returned.
  process.stdout.write = process.stderr.write = (/** @type {string | Uint8Array} */ text) => {
    writeFileSync(2, text);
    return true;
  };

  const [header, ...grid] = String(workerData)
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/).map(Number));
  try {
    // With a `module` of its own, the code does not run an `if (require.main === module)` block.
    const result = gridsolveLoad({ exports: {} })(grid, header.slice(2));
    writeFileSync(1, `${result}\n`);
    process.exit(0);
  } catch (error) {
    writeFileSync(2, `${error instanceof Error ? error.stack : error}\n`);
    process.exit(1);
  }
})();
