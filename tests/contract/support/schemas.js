// Validates values against a document's schemas, as published or closed to all they do not name.
import assert from "node:assert/strict";

import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

// A schema is sealed only where it describes a whole value. The parts of an allOf stay open, or
// each would refuse the members of the others.
const seal = (schema) => ({ ...close(schema), unevaluatedProperties: false });

function close(schema) {
  const { properties, items, "x-extensible-enum": known } = schema;
  const closed = { ...schema };
  if (known) closed.enum = known;
  if (properties) closed.properties = mapValues(properties, seal);
  if (items) closed.items = seal(items);
  for (const combinator of ["allOf", "anyOf", "oneOf"]) {
    if (schema[combinator]) closed[combinator] = schema[combinator].map(close);
  }
  return closed;
}

function makeAssertion(schemas, wrap) {
  const ajv = new Ajv({
    strictTypes: false,
    inlineRefs: false,
    code: { optimize: false },
    keywords: ["components", "x-extensible-enum"],
  });
  addFormats(ajv);
  ajv.addSchema({ components: { schemas } }, "contract");
  const validators = new Map();
  return (schema, value) => {
    if (!validators.has(schema)) {
      const absolute = JSON.stringify(wrap(schema)).replaceAll('"#/', '"contract#/');
      validators.set(schema, ajv.compile(JSON.parse(absolute)));
    }
    const validate = validators.get(schema);
    if (validate(value)) return;
    const faults = validate.errors.map(
      ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
    );
    assert.fail(`${JSON.stringify(value)} breaks the contract:\n${faults.join("\n")}`);
  };
}

/**
 * Two assertions of `(schema, value)`. `assertValid` judges as a client would. `assertDocumented`
 * also refuses any member, or value of an extensible list, that the document does not name.
 */
export function assertionsFor({ components: { schemas } }) {
  return {
    assertValid: makeAssertion(schemas, (schema) => schema),
    assertDocumented: makeAssertion(mapValues(schemas, close), seal),
  };
}
