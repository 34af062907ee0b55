// Reads an OpenAPI 3.1 document: its operations, and the calls that their examples stand for.

/**
 * @typedef {Record<string, any>} Part Any object of the document.
 * @typedef {Part & { name: string, schema: Part }} Parameter
 * @typedef {Part & { method: string, path: string, id: string, parameters: Parameter[] }} Operation
 * @typedef {{ name: string, call: import("../api.js").Call & { body?: string }, reply?: unknown }}
 *   Example
 */

const METHODS = ["get", "post"];

/**
 * The values that a schema lists, if it does.
 * @param {Part} schema
 * @returns {unknown[] | undefined}
 */
export function valuesOf(schema) {
  return "const" in schema ? [schema.const] : (schema.enum ?? schema["x-extensible-enum"]);
}

export class Contract {
  /** @param {Part} document */
  constructor(document) {
    this.document = document;
  }

  /**
   * Follows a `$ref`. What stands beside it, such as a description, comes before what it names.
   * @param {Part} part
   * @returns {Part}
   */
  resolve({ $ref, ...rest } = {}) {
    if (!$ref) return rest;
    const names = String($ref).split("/").slice(1);
    return { ...this.resolve(names.reduce((part, name) => part[name], this.document)), ...rest };
  }

  /** @returns {Map<string, Operation[]>} By tag, in the document's order. */
  get operations() {
    const { tags = [], paths } = this.document;
    /** @type {Map<string, Operation[]>} */
    const groups = new Map(tags.map((/** @type {Part} */ { name }) => [name, []]));
    for (const [path, item] of Object.entries(paths)) {
      for (const method of METHODS.filter((name) => name in item)) {
        const { operationId: id = method + path, tags: [tag] = ["other"] } = item[method];
        const parameters = [...(item.parameters ?? []), ...(item[method].parameters ?? [])].map(
          (parameter) => this.resolve(parameter),
        );
        const operation = { ...item[method], method, path, id, parameters };
        groups.set(tag, [...(groups.get(tag) ?? []), operation]);
      }
    }
    return groups;
  }

  /**
   * The path and the query of an example: the parameters that have an example of its name, and
   * some value for each that is required.
   * @param {Operation} operation
   * @param {string} name
   */
  #target({ path, parameters }, name) {
    const query = new URLSearchParams();
    let filled = path.slice(1);
    for (const parameter of parameters) {
      const fallback = parameter.example ?? valuesOf(this.resolve(parameter.schema))?.[0] ?? "";
      const given = this.resolve(parameter.examples?.[name]).value;
      const value = given ?? (parameter.required ? fallback : undefined);
      if (value === undefined) continue;
      if (parameter.in === "query") query.set(parameter.name, value);
      filled = filled.replace(`{${parameter.name}}`, encodeURIComponent(value));
    }
    return query.size > 0 ? `${filled}?${query}` : filled;
  }

  /**
   * A request's example goes with the reply's example of the same name, whose media type it asks
   * for. An operation that has none still gets one call.
   * @param {Operation} operation
   * @returns {Example[]}
   */
  examples(operation) {
    const requests = this.#examplesIn(operation.requestBody);
    const replies = this.#examplesIn(operation.responses["200"]);
    if (requests.length === 0) {
      const body = operation.method === "post" ? { type: "application/json", value: {} } : {};
      requests.push({ name: replies[0]?.name ?? "plain", ...body });
    }
    return requests.map(({ name, type, value }) => {
      const reply = replies.find((other) => other.name === name);
      const body = type?.endsWith("json") ? JSON.stringify(value) : value;
      const accept = reply?.type === "application/json" ? undefined : reply?.type;
      const call = { path: this.#target(operation, name), type, body, accept };
      return { name, call, reply: reply?.value };
    });
  }

  /**
   * @param {Part} message A request body or a response.
   * @returns {{ name: string, type?: string, value?: any }[]}
   */
  #examplesIn(message) {
    return Object.entries(this.resolve(message).content ?? {}).flatMap(
      ([type, { examples = {} }]) =>
        Object.keys(examples).map((name) => ({ ...this.resolve(examples[name]), name, type })),
    );
  }
}
