// The client for the HTTP API. It imports nothing and touches no element: copy it as it is.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{ grid: number[][], x?: number, hole?: number, format?: "costs" }} Instance
 * @typedef {{ id: string, title: string, summary: string }} Heading
 * @typedef {{ id: string, detail: string }} Definition
 * @typedef {{ name: string, level: string, purpose: string, input: string, output: string }} Test
 *
 * @typedef {Heading & {
 *   statement: string, idea: string, why: string,
 *   examples: { instance: Instance, answer: number, explanation: string }[],
 *   limits: Record<string, number>, tests: { limits: Record<string, number> },
 * }} Entry
 *
 * @typedef {{
 *   problem: string, language: string, function_name: string, file_name: string, starter: string,
 *   time_limit_ms: number, solutions: { level: string, method: string, cost: string, code: string }[],
 * }} Kit What `code` replies.
 *
 * @typedef {object} Verdict
 * @property {boolean} correct
 * @property {string} verdict
 * @property {string} detail
 * @property {Cell[]} [witness]
 * @property {unknown} [spare] In the form of a cover.
 * @property {Definition[]} mistakes
 *
 * @typedef {object} Call
 * @property {string} path Relative to the service's root, with any query.
 * @property {string | Blob} [body] Makes the call a POST.
 * @property {string} [type] The media type of the body.
 * @property {string} [accept] The media type to ask for, if not JSON.
 *
 * @typedef {{ status: number, headers: Headers, body: Blob }} Reply
 */

/**
 * @template Move
 * @typedef {object} Hint
 * @property {string} action
 * @property {boolean} done Whether the attempt is right as it stands.
 * @property {string} detail
 * @property {Move} [move]
 * @property {Move} [rival] A part of the attempt that rules out the `move` to take back.
 * @property {Cell[]} [witness] Cells that show the grid to be impossible.
 */

/** Twice the server's default deadline. A large body gets a second more for each 100 kB. */
const TIMEOUT_MS = 60_000;
const MAX_RETRIES = 5;
const LONGEST_WAIT_S = 60;

/** A refusal, or a failure to get any reply. */
export class ApiError extends Error {
  /**
   * @param {{ detail: string, status?: number, code?: string, pointer?: string }} problem
   * @param {string} [reply] The API's reply as it came.
   */
  constructor({ detail, status, code, pointer }, reply = "") {
    super(detail);
    this.reply = reply;
    this.status = status;
    this.code = code;
    /** The field of the request that is at fault, if one is: "grid" for "/grid/1/2". */
    this.field = pointer?.split("/")[1];
  }
}

/** @param {string} text A login page may have sent it in the API's place, with any status. */
export function parseReply(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError({ detail: "The reply was not JSON. Something else may have answered." });
  }
}

/**
 * @param {Reply} reply
 * @param {string} text
 */
function refusal({ status, headers }, text) {
  // A proxy's own error page is not JSON.
  return headers.get("Content-Type")?.startsWith("application/problem+json")
    ? new ApiError(parseReply(text), text)
    : new ApiError({ status, detail: `The server answered with status ${status}.` });
}

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal] Ends the wait early.
 */
function sleep(seconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, 1000 * seconds);
    signal?.addEventListener("abort", resolve);
  });
}

/**
 * @param {string} problem
 * @param {"solve" | "check" | "hint" | "generate" | "code" | "tests"} operation
 * @param {object} fields
 * @returns {Call}
 */
export function jsonCall(problem, operation, fields) {
  return {
    path: `v1/problems/${problem}/${operation}`,
    body: JSON.stringify(fields),
    type: "application/json",
  };
}

/**
 * What was typed, as an integer or a boolean if it plainly is one. The API judges anything else.
 * @param {string} typed
 */
export function fieldValue(typed) {
  const text = typed.trim();
  return /^(true|false|0|-?[1-9]\d{0,14})$/.test(text) ? JSON.parse(text) : text;
}

export class Api {
  key = "";

  /**
   * Called on a 401. It may set `key` and resolve to true, to have the call made again.
   * @type {(signal?: AbortSignal) => Promise<boolean>}
   */
  onUnauthorized = async () => false;

  /**
   * Told of each wait: for a reply, or for the `seconds` of a Retry-After.
   * @type {(wait: Promise<unknown>, seconds?: number) => void}
   */
  onWait = () => {};

  /** @param {URL | string} root The service's address, ending in a slash. */
  constructor(root) {
    this.root = root;
  }

  /** @param {Call} call */
  url(call) {
    return new URL(call.path, this.root).href;
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async #fetch(call, signal) {
    const { body, type, accept = "application/json" } = call;
    const headers = new Headers({ Accept: accept });
    if (type) headers.set("Content-Type", type);
    if (this.key) headers.set("Authorization", `Bearer ${this.key}`);
    const timeout = new AbortController();
    const size = body instanceof Blob ? body.size : (body?.length ?? 0);
    const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS + size / 100);
    try {
      const response = await fetch(this.url(call), {
        method: body === undefined ? "GET" : "POST",
        headers,
        body,
        signal: AbortSignal.any(signal ? [signal, timeout.signal] : [timeout.signal]),
      });
      return { status: response.status, headers: response.headers, body: await response.blob() };
    } catch {
      signal?.throwIfAborted();
      const failed = timeout.signal.aborted ? "took too long to answer" : "could not be reached";
      throw new ApiError({ detail: `The server ${failed}.` });
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Makes a call, and makes it again after a Retry-After or with a new key.
   * @param {Call} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>} The last reply, whatever its status.
   */
  async send(call, signal) {
    for (let retries = 0; ;) {
      const replying = this.#fetch(call, signal);
      this.onWait(replying);
      const reply = await replying;
      signal?.throwIfAborted();
      const seconds = Number(reply.headers.get("Retry-After"));
      if (seconds > 0 && seconds <= LONGEST_WAIT_S && retries++ < MAX_RETRIES) {
        const sleeping = sleep(seconds, signal);
        this.onWait(sleeping, seconds);
        await sleeping;
      } else if (reply.status !== 401 || !(await this.onUnauthorized(signal))) {
        return reply;
      }
    }
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal]
   * @returns {Promise<string>} The body of a successful reply, as it came.
   */
  async text(call, signal) {
    const reply = await this.send(call, signal);
    const text = await reply.body.text();
    signal?.throwIfAborted();
    if (reply.status >= 300) throw refusal(reply, text);
    return text;
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal]
   */
  async json(call, signal) {
    return parseReply(await this.text(call, signal));
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<Heading[]>}
   */
  async problems(signal) {
    return (await this.json({ path: "v1/problems" }, signal)).problems;
  }

  /**
   * @param {string} problem
   * @param {AbortSignal} [signal]
   * @returns {Promise<Entry>}
   */
  entry(problem, signal) {
    return this.json({ path: `v1/problems/${problem}` }, signal);
  }

  /**
   * @param {string} problem
   * @param {{ seed?: string, difficulty?: string, rows?: number, cols?: number }} wish
   * @param {AbortSignal} [signal]
   * @returns {Promise<Instance>}
   */
  async generate(problem, wish, signal) {
    return (await this.json(jsonCall(problem, "generate", wish), signal)).instance;
  }

  /**
   * @param {string} problem
   * @param {object} fields
   * @param {AbortSignal} [signal]
   * @returns {Promise<unknown>} Its members depend on the problem and on `include`.
   */
  solve(problem, fields, signal) {
    return this.json(jsonCall(problem, "solve", fields), signal);
  }

  /**
   * @param {string} problem
   * @param {object} fields
   * @param {AbortSignal} [signal]
   * @returns {Promise<Verdict>}
   */
  check(problem, fields, signal) {
    return this.json(jsonCall(problem, "check", fields), signal);
  }

  /**
   * @param {string} problem
   * @param {object} fields
   * @param {AbortSignal} [signal]
   * @returns {Promise<Hint<unknown>>}
   */
  hint(problem, fields, signal) {
    return this.json(jsonCall(problem, "hint", fields), signal);
  }

  /**
   * @param {string} problem
   * @param {{ language: string, include?: string[] }} wish
   * @param {AbortSignal} [signal]
   * @returns {Promise<Kit>}
   */
  code(problem, wish, signal) {
    return this.json(jsonCall(problem, "code", wish), signal);
  }

  /**
   * @param {string} problem
   * @param {{ seed?: string, level?: string }} wish
   * @param {AbortSignal} [signal]
   * @returns {Promise<Test[]>} Those of that level, and of the levels below it.
   */
  async tests(problem, wish, signal) {
    return (await this.json(jsonCall(problem, "tests", wish), signal)).tests;
  }
}
