// Reads an OpenAPI 3.1 document: its operations, and the calls that their examples stand for.

/**
 * @typedef {Record<string, any>} Part Any object of the document.
 * @typedef {Part & { name: string, schema: Part }} Parameter
 * @typedef {Part & { method: string, path: string, id: string, parameters: Parameter[] }} Operation
 * @typedef {{ name: string, place: string, value: string, choices: string[] }} Argument The value
 *   of a parameter, which has its place in the path or in the query.
 *
 * @typedef {object} Example
 * @property {string} name
 * @property {Argument[]} args
 * @property {{ body?: string, type?: string, accept?: string }} call All of it but its path.
 * @property {unknown} [reply]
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

/**
 * The path and the query of a call, relative to the service's root.
 * @param {Operation} operation
 * @param {Argument[]} args
 */
export function pathOf({ path }, args) {
  const query = new URLSearchParams();
  let filled = path.slice(1);
  for (const { name, place, value } of args) {
    if (place === "query" && value) query.set(name, value);
    filled = filled.replace(`{${name}}`, encodeURIComponent(value));
  }
  return query.size > 0 ? `${filled}?${query}` : filled;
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
   * The parameters that have an example of this name, and some value for each that is required.
   * @param {Operation} operation
   * @param {string} name
   * @returns {Argument[]}
   */
  #argumentsOf({ parameters }, name) {
    return parameters.flatMap((parameter) => {
      const choices = valuesOf(this.resolve(parameter.schema))?.map(String) ?? [];
      const fallback = parameter.example ?? choices[0] ?? "";
      const given = this.resolve(parameter.examples?.[name]).value;
      const value = given ?? (parameter.required ? fallback : undefined);
      if (value === undefined) return [];
      return [{ name: parameter.name, place: parameter.in, value: String(value), choices }];
    });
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
      const args = this.#argumentsOf(operation, name);
      return { name, args, call: { type, body, accept }, reply: reply?.value };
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
