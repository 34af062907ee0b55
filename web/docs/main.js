// The API reference. All that it says of the API comes from openapi.json.
import { Api } from "../api.js";
import { byId, html } from "../dom.js";
import { Latest } from "../latest.js";
import { promptForKeys } from "../parts/key-prompt.js";
import { failure } from "../parts/notice.js";
import { showWaits } from "../parts/pending.js";
import { Contract } from "./contract.js";
import { markdown } from "./markdown.js";
import { operationSection } from "./operation.js";

/**
 * @typedef {import("./contract.js").Part} Part
 * @typedef {import("./contract.js").Operation} Operation
 * @typedef {{ title: string, parts: Node[] }} Section
 * @typedef {{ api: Api, needsKey: (operation: Operation) => boolean }} Service This server.
 */

const api = new Api(new URL("../../", import.meta.url));
promptForKeys(api);
showWaits(api);
const loading = new Latest((busy) => (byId("views").ariaBusy = String(busy)));

/**
 * The catalogue names what needs a key by the last word of its path. A batch is taken to need one
 * if any of its items might.
 * @param {string[]} keyed
 * @param {Operation} operation
 */
function needsKey(keyed, { path }) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return name === "batch" ? keyed.some((other) => other !== "metrics") : keyed.includes(name);
}

/**
 * @param {Service} service
 * @param {Contract} contract
 * @returns {Section[]} The operations come before the rules that they share.
 */
function sections(service, contract) {
  const { info, tags = [], components } = contract.document;
  const [opening, ...rules] = (info.description ?? "").split(/^## /m);
  const groups = [...contract.operations].map(([title, operations]) => ({
    title,
    parts: [
      markdown(tags.find((/** @type {Part} */ { name }) => name === title)?.description),
      ...operations.map((operation) => operationSection(service, contract, operation)),
    ],
  }));
  const keys = Object.values(components?.securitySchemes ?? {}).map(({ scheme, description }) =>
    markdown(`A key goes in \`Authorization\`, with the scheme \`${scheme}\`. ${description}`),
  );
  return [
    { title: `API ${info.version}`, parts: [markdown(info.summary), markdown(opening)] },
    ...groups,
    ...rules.map((/** @type {string} */ rule) => {
      const [title, ...lines] = rule.split("\n");
      return { title, parts: [markdown(lines.join("\n"))] };
    }),
    ...(keys.length > 0 ? [{ title: "Keys", parts: keys }] : []),
  ];
}

/** Opens what the address names, which the browser could not find before it was drawn. */
function showTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}

/** @param {Part[]} replies The contract and the catalogue. */
function show([document, catalogue]) {
  /** @type {Service} */
  const service = { api, needsKey: (operation) => needsKey(catalogue.needs_key, operation) };
  byId("trouble").replaceChildren();
  for (const { title, parts } of sections(service, new Contract(document))) {
    const id = title.toLowerCase().replace(/\W+/g, "-");
    byId("contents").append(html("a", { href: `#${id}` }, title));
    byId("sections").append(html("section", { id }, html("h2", {}, title), ...parts));
  }
  showTarget();
}

function load() {
  loading.run(
    (signal) =>
      Promise.all(["openapi.json", "v1/problems"].map((path) => api.json({ path }, signal))),
    show,
    (error) => byId("trouble").replaceChildren(failure(error, load)),
  );
}

// The address follows the operation that was opened last, so that it can be shared.
byId("sections").addEventListener("click", ({ target }) => {
  const summary = target instanceof Element && target.closest(".operation:not([open]) > summary");
  if (summary) history.replaceState(null, "", `#${summary.parentElement?.id}`);
});
addEventListener("hashchange", showTarget);
load();
