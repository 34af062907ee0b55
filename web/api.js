// The client for the HTTP API. It imports nothing and touches no element: copy it as it is.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{ grid: number[][], x?: number, hole?: number }} Instance
 * @typedef {{ id: string, title: string, summary: string }} Heading
 * @typedef {{ id: string, detail: string }} Definition
 * @typedef {Heading & { statement: string, idea: string, why: string }} Entry
 *
 * @typedef {object} Verdict
 * @property {boolean} correct
 * @property {string} verdict
 * @property {string} detail
 * @property {Cell[]} [witness]
 * @property {Definition[]} mistakes
 *
 * @typedef {object} Call
 * @property {string} path Relative to the service's root, with any query.
 * @property {string | Blob} [body] Makes the call a POST.
 * @property {string} [type] The media type of the body.
 */

/**
 * @template Move
 * @typedef {{ action: string, detail: string, move?: Move }} Hint
 */

/** A refusal, or a failure to get any reply. Its message is fit to show. */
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

/**
 * @param {Response} response
 * @param {string} text
 */
function refusal({ status, headers }, text) {
  // A proxy's own error page is not JSON.
  return headers.get("Content-Type")?.startsWith("application/problem+json")
    ? new ApiError(JSON.parse(text), text)
    : new ApiError({ status, detail: `The server answered with status ${status}.` });
}

/**
 * @param {string} problem
 * @param {"solve" | "check" | "hint" | "generate"} operation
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
   * @type {(refusal: ApiError, signal?: AbortSignal) => Promise<boolean>}
   */
  onUnauthorized = async () => false;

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
   * @returns {Promise<string>} The reply as it came.
   */
  async text(call, signal) {
    const headers = new Headers({ Accept: "application/json" });
    if (call.type) headers.set("Content-Type", call.type);
    if (this.key) headers.set("Authorization", `Bearer ${this.key}`);
    const method = call.body === undefined ? "GET" : "POST";
    let response, text;
    try {
      response = await fetch(this.url(call), { method, headers, body: call.body, signal });
      text = await response.text();
    } catch {
      signal?.throwIfAborted();
      throw new ApiError({ detail: "The server could not be reached." });
    }
    signal?.throwIfAborted();
    if (response.ok) return text;

    const error = refusal(response, text);
    if (response.status === 401 && (await this.onUnauthorized(error, signal))) {
      return this.text(call, signal);
    }
    throw error;
  }

  /**
   * @param {Call} call
   * @param {AbortSignal} [signal]
   */
  async json(call, signal) {
    return JSON.parse(await this.text(call, signal));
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
}
