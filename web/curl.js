import { quoted } from "./shell.js";

/** If the variable is not set, the shell stops and prints the words after the question mark. */
const KEY_HEADER = '"Authorization: Bearer ${GRIDSOLVE_KEY:?set this variable to your API key}"';

/**
 * A call as a command for a POSIX shell. It names a variable in place of the key.
 * @param {import("./api.js").Api} api
 * @param {import("./api.js").Call} call
 * @param {boolean} [needsKey] Whether the server is known to want one for this call.
 */
export function curlCommand(api, call, needsKey = false) {
  const { body, type, accept } = call;
  const parts = [`curl ${quoted(api.url(call))}`];
  if (needsKey || api.key) parts.push(`-H ${KEY_HEADER}`);
  if (accept) parts.push(`-H ${quoted(`Accept: ${accept}`)}`);
  if (type) parts.push(`-H ${quoted(`Content-Type: ${type}`)}`);
  if (body instanceof File) parts.push(`--data-binary ${quoted(`@${body.name}`)}`);
  // To --data-binary, text that starts with @ would name a file.
  if (typeof body === "string") {
    parts.push(`${body.startsWith("@") ? "--data-raw" : "--data-binary"} ${quoted(body)}`);
  }
  return parts.join(" \\\n  ");
}
