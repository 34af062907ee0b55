// An example of an operation: its parameters and body to edit, its curl command, and Run.
import { curlCommand } from "../curl.js";
import { button, html, setAvailable } from "../dom.js";
import { Latest } from "../latest.js";
import { copyOnClick } from "../parts/copy.js";
import { download } from "../parts/download.js";
import { failure } from "../parts/notice.js";
import { counted } from "../words.js";
import { pathOf } from "./contract.js";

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
 * An input for a parameter, which suggests the values that the contract lists.
 * @param {string} prefix Makes its ids unique.
 * @param {import("./contract.js").Argument} argument
 */
function argumentField(prefix, { name, value, choices }) {
  const id = `${prefix}-${name}`;
  const list = `${id}-choices`;
  const input = html("input", { id, value, list, autocapitalize: "off", spellcheck: "false" });
  const options = choices.map((choice) => html("option", { value: choice }));
  const field = html(
    "div",
    { class: "field argument" },
    html("label", { for: id }, html("code", {}, name)),
    input,
    html("datalist", { id: list }, ...options),
  );
  return { field, input };
}

/**
 * @param {import("./main.js").Service} service
 * @param {import("./contract.js").Operation} operation
 * @param {import("./contract.js").Example} example
 */
export function exampleCard({ api, needsKey }, operation, { name, args, call, reply }) {
  const fields = args.map((argument) => argumentField(`${operation.id}-${name}`, argument));
  const editor = html("textarea", { "aria-label": "Body", spellcheck: "false", rows: 3 });
  editor.value = call.body ?? "";
  const command = listing("Command", "", "command");
  const copy = html("button", { type: "button", class: "button small" }, "Copy command");
  const run = button("Run", send, { class: "button small primary" });
  const outcome = html("div", { class: "listing outcome", tabindex: -1 });
  const request = new Latest((busy) => {
    outcome.ariaBusy = String(busy);
    setAvailable(run, !busy);
  });

  /** @returns {import("../api.js").Call} */
  function edited() {
    const typed = args.map((argument, i) => ({ ...argument, value: fields[i].input.value.trim() }));
    const body = call.body === undefined ? undefined : editor.value;
    return { ...call, path: pathOf(operation, typed), body };
  }

  const showCommand = () => (command.textContent = curlCommand(api, edited(), needsKey(operation)));

  /** @param {Node[]} parts */
  function showOutcome(parts) {
    showCommand();
    outcome.replaceChildren(...parts);
    outcome.scrollIntoView({ block: "nearest" });
  }

  function send() {
    request.run(
      async (signal) => replyParts(await api.send(edited(), signal), operation.id),
      showOutcome,
      (error) => showOutcome([failure(error, send)]),
    );
  }

  if (reply !== undefined) {
    const text = typeof reply === "string" ? reply : pretty(reply);
    outcome.append(html("p", { class: "aside" }, "An example reply"), listing("Reply", text));
  }
  const card = html(
    "div",
    { class: "example listing" },
    html("div", { class: "row" }, html("h4", {}, `Example: ${name}`), copy, run),
    ...fields.map(({ field }) => field),
    call.body === undefined ? "" : html("div", { class: "field" }, editor),
    command,
    outcome,
  );
  card.addEventListener("input", () => {
    request.cancel();
    showCommand();
    outcome.replaceChildren();
  });
  copyOnClick(copy, showCommand);
  showCommand();
  return card;
}
