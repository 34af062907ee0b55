// An example of an operation: its body to edit, its curl command, and a button that runs it.
import { curlCommand } from "../curl.js";
import { button, html, setAvailable } from "../dom.js";
import { Latest } from "../latest.js";
import { copyOnClick } from "../parts/copy.js";
import { download } from "../parts/download.js";
import { failure } from "../parts/notice.js";
import { counted } from "../words.js";

/** Of a longer reply only so many bytes are shown, and the whole is offered as a file. */
const LONGEST_SHOWN = 8000;
const LINE_WIDTH = 56;

/**
 * JSON with each value on one line if it fits, and lists of numbers always so.
 * @param {unknown} value
 * @returns {string}
 */
function pretty(value, indent = "") {
  const line = JSON.stringify(value);
  const isList = Array.isArray(value);
  const fits = indent.length + line.length <= LINE_WIDTH;
  if (fits || typeof value !== "object" || (isList && !line.includes("{"))) return line;
  const inner = `${indent}  `;
  const members = Object.entries(value ?? {}).map(
    ([name, member]) => `${inner}${isList ? "" : `"${name}": `}${pretty(member, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${members.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/**
 * @param {string} label
 * @param {string} text
 * @param {string} [style]
 */
function listing(label, text, style) {
  return html("pre", { class: style, tabindex: 0, role: "group", "aria-label": label }, text);
}

/**
 * @param {import("../api.js").Reply} reply
 * @param {string} name For its file.
 */
async function replyParts({ status, headers, body }, name) {
  const isJson = /json/.test(headers.get("Content-Type") ?? "");
  const start = await body.slice(0, LONGEST_SHOWN).text();
  const isCut = body.size > LONGEST_SHOWN;
  const text = isCut ? `${start} …` : isJson && start ? pretty(JSON.parse(start)) : start;
  const size = `${counted(body.size, "byte")}${isCut ? ", cut short here" : ""}`;
  const save = () => download(`${name}.${isJson ? "json" : "txt"}`, body);
  return [
    html(
      "div",
      { class: "row spread" },
      html("p", { role: "status" }, html("b", {}, `Status ${status}`), ` · ${size}`),
      button("Download", save, { class: "button small" }),
    ),
    listing("Reply", text, isCut ? "command" : undefined),
  ];
}

/**
 * @param {import("../api.js").Api} api
 * @param {string} id That of the operation.
 * @param {import("./contract.js").Example} example
 */
export function exampleCard(api, id, { name, call, reply }) {
  const editor = html("textarea", { "aria-label": "Body", spellcheck: "false", rows: 3 });
  editor.value = call.body ?? "";
  const edited = () => (call.body === undefined ? call : { ...call, body: editor.value });
  const command = listing("Command", "", "command");
  const showCommand = () => (command.textContent = curlCommand(api, edited()));
  const copy = html("button", { type: "button", class: "button small" }, "Copy command");
  const run = button("Run", send, { class: "button small primary" });
  const outcome = html("div", { class: "listing outcome", tabindex: -1 });
  const request = new Latest((busy) => {
    outcome.ariaBusy = String(busy);
    setAvailable(run, !busy);
  });

  function send() {
    request.run(
      async (signal) => replyParts(await api.send(edited(), signal), id),
      (parts) => {
        showCommand();
        outcome.replaceChildren(...parts);
      },
      (error) => outcome.replaceChildren(failure(error, send)),
    );
  }

  if (reply !== undefined) {
    const text = typeof reply === "string" ? reply : pretty(reply);
    outcome.append(html("p", { class: "aside" }, "An example reply"), listing("Reply", text));
  }
  editor.addEventListener("input", () => {
    request.cancel();
    showCommand();
    outcome.replaceChildren();
  });
  copyOnClick(copy, showCommand);
  showCommand();
  return html(
    "div",
    { class: "example listing" },
    html("div", { class: "row" }, html("h4", {}, `Example: ${name}`), copy, run),
    call.body === undefined ? "" : html("div", { class: "field" }, editor),
    command,
    outcome,
  );
}
