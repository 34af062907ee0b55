// Shows a JSON schema as a list of fields.
import { html } from "../dom.js";
import { valuesOf } from "./contract.js";
import { disclosure } from "./disclosure.js";
import { markdown } from "./markdown.js";

/**
 * @typedef {import("./contract.js").Contract} Contract
 * @typedef {import("./contract.js").Part} Part
 */

/** Bounds from here on are only those of the integer types, which the introduction states. */
const UNBOUNDED = 2 ** 31 - 2;

/**
 * Resolves a schema, and merges the parts of its `allOf`.
 * @param {Contract} contract
 * @param {Part} schema
 * @returns {Part}
 */
function merged(contract, schema) {
  const { allOf = [], ...own } = contract.resolve(schema);
  /** @type {Part[]} */
  const parts = [own, ...allOf.map((/** @type {Part} */ part) => merged(contract, part))];
  return Object.assign({}, ...parts, {
    description: parts.flatMap(({ description }) => description || []).join("\n\n"),
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    required: parts.flatMap(({ required = [] }) => required),
  });
}

/** @param {Part} schema */
const choicesOf = ({ oneOf, anyOf }) => /** @type {Part[]} */ (oneOf ?? anyOf ?? []);

/** @param {Part} schema */
function range({ minimum = -Infinity, maximum = Infinity }) {
  const from = minimum > -UNBOUNDED ? ` from ${minimum.toLocaleString("en")}` : "";
  return maximum < UNBOUNDED ? `${from} to ${maximum.toLocaleString("en")}` : from;
}

/**
 * @param {Contract} contract
 * @param {Part} schema
 * @returns {string} Such as "array of integer from 0 to 1".
 */
function typeName(contract, schema) {
  const whole = merged(contract, schema);
  const { type = "object", items, minItems, maxItems } = whole;
  const values = valuesOf(whole)?.map((value) => JSON.stringify(value));
  const choices = new Set(choicesOf(whole).map((choice) => typeName(contract, choice)));
  if (values || choices.size > 0) return (values ?? [...choices]).join(" | ");
  if (!items) return [type].flat().join(" | ") + range(whole);
  const item = typeName(contract, items);
  const count = minItems && minItems === maxItems ? `${minItems} × ` : "";
  return `array of ${count}${item.includes(" | ") ? `(${item})` : item}`;
}

/**
 * The kinds of object that a value may be, or hold in an array.
 * @param {Contract} contract
 * @param {Part} schema
 * @returns {Part[]}
 */
function objectsIn(contract, schema) {
  const whole = merged(contract, schema);
  if (whole.items) return objectsIn(contract, whole.items);
  const title = whole.title ?? schema.$ref?.split("/").at(-1);
  const own = Object.keys(whole.properties).length > 0 ? [{ ...whole, title }] : [];
  return [...own, ...choicesOf(whole).flatMap((choice) => objectsIn(contract, choice))];
}

/**
 * @param {Contract} contract
 * @param {{ name: string, schema: Part, required?: boolean, description?: string }} field
 */
function fieldEntry(contract, { name, schema, required, description }) {
  const whole = merged(contract, schema);
  const hasFields = objectsIn(contract, schema).length > 0;
  // The forms of a plain value, such as a grid as text, have no list of their own to be told in.
  const forms = hasFields ? [] : choicesOf(whole).map((form) => contract.resolve(form).description);
  const words = [whole.description, ...forms, description].filter(Boolean).join("\n\n");
  const inner = () => schemaFields(contract, schema, whole.description);
  return html(
    "div",
    {},
    html("dt", {}, html("code", {}, name), required ? html("small", {}, " required") : ""),
    html(
      "dd",
      {},
      html("p", { class: "type" }, typeName(contract, schema)),
      markdown(words),
      hasFields ? disclosure({}, [`Fields of ${name}`], inner) : "",
    ),
  );
}

/**
 * @param {Contract} contract
 * @param {Parameters<typeof fieldEntry>[1][]} fields
 */
export function fieldList(contract, fields) {
  return html("dl", { class: "fields" }, ...fields.map((field) => fieldEntry(contract, field)));
}

/**
 * @param {Contract} contract
 * @param {Part} schema
 * @param {string} [told] A description that is on show already.
 * @returns {Element[]}
 */
export function schemaFields(contract, schema, told) {
  const objects = objectsIn(contract, schema);
  if (objects.length === 0) return [markdown(merged(contract, schema).description)];
  return objects.flatMap(({ title = "", description, properties, required }, i) => {
    const fields = Object.keys(properties)
      .map((name) => ({ name, schema: properties[name], required: required.includes(name) }))
      .sort((a, b) => Number(b.required) - Number(a.required));
    const form = html("p", { class: "eyebrow" }, `Form ${i + 1} `, html("span", {}, title));
    const words = markdown(description === told ? "" : description);
    return [...(objects.length > 1 ? [form] : []), words, fieldList(contract, fields)];
  });
}
