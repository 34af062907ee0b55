// One operation of the reference: its examples, its fields and its errors.
import { html } from "../dom.js";
import { disclosure } from "./disclosure.js";
import { exampleCard } from "./example.js";
import { markdown } from "./markdown.js";
import { fieldList, schemaFields } from "./schema.js";

/**
 * @typedef {import("./contract.js").Contract} Contract
 * @typedef {import("./contract.js").Operation} Operation
 * @typedef {import("./contract.js").Part} Part
 */

/**
 * @param {Contract} contract
 * @param {string} title
 * @param {Part} message A request body or a response.
 */
function messageParts(contract, title, message) {
  const { description, content = {} } = contract.resolve(message);
  const forms = Object.entries(content).flatMap(([type, { schema }]) => [
    html("h4", {}, `${title} `, html("code", {}, type)),
    ...schemaFields(contract, schema),
  ]);
  return forms.toSpliced(1, 0, markdown(description));
}

/**
 * Beside a body they mostly repeat its fields, so there they start folded.
 * @param {Contract} contract
 * @param {Operation} operation
 */
function parameterParts(contract, { parameters, requestBody }) {
  return [...new Set(parameters.map((parameter) => parameter.in))].flatMap((place) => {
    const fields = parameters.filter((parameter) => parameter.in === place);
    const list = fieldList(contract, fields);
    const names = fields.map(({ name }) => name).join(", ");
    const shown = requestBody ? disclosure({}, [names], () => [list]) : list;
    return [html("h4", {}, `In the ${place}`), shown];
  });
}

/**
 * @param {Contract} contract
 * @param {[string, Part][]} responses
 */
function errorParts(contract, responses) {
  const entries = responses.map(([status, response]) =>
    html(
      "div",
      {},
      html("dt", {}, html("code", {}, status)),
      html("dd", {}, markdown(contract.resolve(response).description)),
    ),
  );
  if (entries.length === 0) return [];
  const fields = () => messageParts(contract, "Error", { ...responses[0][1], description: "" });
  return [
    html("h4", {}, "Errors"),
    html("dl", { class: "fields errors" }, ...entries),
    disclosure({}, ["Fields of an error"], fields),
  ];
}

/**
 * @param {import("./main.js").Service} service
 * @param {Contract} contract
 * @param {Operation} operation
 */
export function operationSection(service, contract, operation) {
  const { id, method, path, summary = "", description, requestBody } = operation;
  const responses = Object.entries(operation.responses);
  const successes = responses.filter(([status]) => status.startsWith("2"));
  const failures = responses.filter(([status]) => !status.startsWith("2"));
  const route = html("code", {}, html("b", {}, method.toUpperCase()), ` ${path}`);
  const cards = () =>
    contract.examples(operation).map((example) => exampleCard(service, operation, example));
  return disclosure({ id, class: "operation" }, [html("h3", {}, route, summary)], () => [
    markdown(description),
    html(
      "div",
      { class: "halves" },
      html("div", {}, ...cards()),
      html(
        "div",
        {},
        ...messageParts(contract, "Body", requestBody),
        ...parameterParts(contract, operation),
        ...successes.flatMap(([status, reply]) => messageParts(contract, `Reply ${status}`, reply)),
        ...errorParts(contract, failures),
      ),
    ),
  ]);
}
