// Looks things up in an OpenAPI document.

/** Follows `node` to its target, if it is a reference. */
export function resolve(document, node) {
  if (!node?.$ref) return node;
  const [, ...keys] = node.$ref.split("/");
  return resolve(
    document,
    keys.reduce((parent, key) => parent[key], document),
  );
}

/** Every operation, with its `path` and `method`. */
export function operationsOf(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
    })),
  );
}

/** The operation that serves a concrete path, if any. No path has two. */
export function operationAt(document, path) {
  return operationsOf(document).find((operation) =>
    new RegExp(`^${operation.path.replace(/\{\w+\}/g, "[^/]+")}$`).test(path),
  );
}

/** The `[name, schema]` of each member that an object may have, through all its combinators. */
export function membersOf(document, node) {
  const { properties = {}, allOf = [], oneOf = [] } = resolve(document, node);
  return [
    ...Object.entries(properties).map(([name, schema]) => [name, resolve(document, schema)]),
    ...[...allOf, ...oneOf].flatMap((part) => membersOf(document, part)),
  ];
}

/** The error codes that a response's description explains. */
export function codesOf(response) {
  return [...response.description.matchAll(/^(?:- )?`(\w+)`:/gm)].map(([, code]) => code);
}
