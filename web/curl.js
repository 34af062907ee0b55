/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * A call as a command for a POSIX shell. It names a variable in place of the key.
 * @param {import("./api.js").Api} api
 * @param {import("./api.js").Call} call
 */
export function curlCommand(api, call) {
  const { body, type, accept } = call;
  const parts = [`curl ${quoted(api.url(call))}`];
  if (api.key) parts.push(`-H "Authorization: Bearer $GRIDSOLVE_KEY"`);
  if (accept) parts.push(`-H ${quoted(`Accept: ${accept}`)}`);
  if (type) parts.push(`-H ${quoted(`Content-Type: ${type}`)}`);
  if (body instanceof File) parts.push(`--data-binary ${quoted(`@${body.name}`)}`);
  // To --data-binary, text that starts with @ would name a file.
  if (typeof body === "string") {
    parts.push(`${body.startsWith("@") ? "--data-raw" : "--data-binary"} ${quoted(body)}`);
  }
  return parts.join(" \\\n  ");
}
