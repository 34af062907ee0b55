// Runs a learner's function once, and tells the page what came of it. It is a plain script, like
// the learner's, and the block keeps its names out of the global scope that the two share.
{
  /** @typedef {import("./index.js").Job} Job */
  /** @typedef {import("./index.js").Ending} Ending */

  const MAX_PRINTED = 10_000;
  const MAX_ITEMS = 100;
  const MAX_DEPTH = 3;
  const OVERFLOW = /^(RangeError: Maximum call stack|InternalError: too much recursion)/;

  /**
   * A value much as Node would print it.
   * @param {unknown} value
   * @returns {string}
   */
  const inspect = (value, depth = 0) => {
    if (typeof value === "string") return depth > 0 ? JSON.stringify(value) : value;
    if (typeof value === "function") return `[Function ${value.name}]`;
    if (typeof value !== "object" || !value || value instanceof Error) return String(value);
    if (depth > MAX_DEPTH) return "…";
    const isList = Symbol.iterator in value && ("length" in value || value instanceof Set);
    const items = [];
    for (const item of isList || value instanceof Map ? Object(value) : Object.entries(value)) {
      if (items.length === MAX_ITEMS) {
        items.push("…");
        break;
      }
      items.push(isList ? inspect(item, depth + 1) : `${item[0]}: ${inspect(item[1], depth + 1)}`);
    }
    return isList ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
  };

  /**
   * Each line is sent at once, so that it is seen even if the code never returns.
   * @param {MessagePort} port
   */
  const capturePrinting = (port) => {
    let room = MAX_PRINTED;
    /** @param {unknown[]} values */
    const print = (...values) => {
      if (room < 0) return;
      const line = `${values.map((value) => inspect(value)).join(" ")}\n`;
      const cut = line.length > room ? "\n… (the rest is not shown)" : "";
      port.postMessage({ printed: line.slice(0, room) + cut });
      room -= line.length;
    };
    for (const name of ["log", "info", "warn", "error", "debug", "dir", "table"]) {
      Object.assign(console, { [name]: print });
    }
  };

  /** @param {string} source */
  const scriptUrl = (source) =>
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

  /**
   * @param {unknown} error
   * @param {string} codeUrl
   * @returns {Ending}
   */
  const crash = (error, codeUrl) => {
    const message = inspect(error).replace(/Failed to execute 'importScripts' on '\w+': /, "");
    const [, ...frames] = String(Object(error).stack).split(`${codeUrl}:`);
    const places = frames.map((frame) => /^[\d:]*/.exec(frame)?.[0] ?? "");
    const line = parseInt(places[0]);
    if (!OVERFLOW.test(message)) return { kind: "exception", message, line };
    // The innermost call overflows wherever it happens to be. One that repeats shows the recursion.
    const repeated = places.find((place, i) => places.lastIndexOf(place) > i);
    return repeated
      ? { kind: "deep_recursion", message, line: parseInt(repeated) }
      : { kind: "stack_overflow", message, line };
  };

  /**
   * @param {Job} job
   * @param {MessagePort} port
   */
  const run = ({ code, functionName, argumentsJson }, port) => {
    const { importScripts } = /** @type {any} */ (self);
    const values = JSON.parse(argumentsJson);
    const codeUrl = scriptUrl(code);
    // Only another script can see what the first declares with `const` or `class`.
    const finderUrl = scriptUrl(`globalThis.gridsolveFunction =
      typeof ${functionName} === "function" ? ${functionName} :
      typeof Solution === "function" ? (...values) => new Solution().${functionName}(...values) :
      undefined;`);
    /** @param {Ending} ending */
    const end = (ending) => port.postMessage({ ending });

    // Code that was written for Node may export its function, or ask whether it is the main module.
    const require = () => {
      throw new Error("require() is Node's, and a browser has no modules to load with it");
    };
    Object.assign(globalThis, { module: { exports: {} }, exports: {}, require });
    Reflect.deleteProperty(globalThis, "postMessage"); // A flood of messages would stall the page.
    capturePrinting(port);
    port.postMessage({ started: true });

    let isLoaded = false;
    try {
      importScripts(codeUrl, finderUrl);
      isLoaded = true;
      const { gridsolveFunction } = /** @type {any} */ (globalThis);
      if (!gridsolveFunction) return end({ kind: "no_function" });
      end({ kind: "returned", message: String(gridsolveFunction(...values)) });
    } catch (error) {
      const ending = crash(error, codeUrl);
      if (isLoaded || ending.line || !(error instanceof SyntaxError)) return end(ending);
      // A browser gives the line of a syntax error only if nothing catches it, so load it again.
      addEventListener("error", (event) => {
        event.preventDefault();
        end({ ...ending, kind: "syntax_error", line: event.lineno });
      });
      importScripts(codeUrl);
    }
  };

  addEventListener("message", ({ data, ports }) => run(data, ports[0]), { once: true });
}
