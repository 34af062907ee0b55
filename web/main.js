// Starts the page, and shows the view that the address names.
import { linkTo, readAddress, writeAddress } from "./address.js";
import { Api } from "./api.js";
import { byId, html, setAttributes } from "./dom.js";
import { Latest } from "./latest.js";
import { promptForKeys } from "./parts/key-prompt.js";
import { failure } from "./parts/notice.js";
import { showWaits } from "./parts/pending.js";
import { PROBLEMS } from "./problems/index.js";
import { explainView } from "./views/explain.js";
import { practiseView } from "./views/practise/index.js";
import { solveView } from "./views/solve/index.js";

/**
 * @typedef {import("./address.js").Address} Address
 * @typedef {import("./api.js").Entry} Entry
 *
 * @typedef {object} App
 * @property {Api} api
 * @property {(change: Partial<Address>) => void} go Shows another address, which Back undoes.
 * @property {(change: Partial<Address>) => void} amend Changes the address of what is on show.
 *
 * @typedef {object} View
 * @property {(address: Address) => Promise<void>} [prepare] `show` waits for it.
 * @property {(address: Address, entry: Entry) => void} show
 * @property {() => void} leave Stops whatever is under way. It comes before each `show`.
 */

// The API is one level above this file, under whatever prefix a proxy adds.
const api = new Api(new URL("../", import.meta.url));
promptForKeys(api);
showWaits(api);

const app = { api, go, amend };
/** @type {Record<string, View>} */
const views = {
  practise: practiseView(app),
  explain: explainView(app),
  solve: solveView(app),
};

/** @type {Map<string, Entry>} */
const entries = new Map();
const loading = new Latest();
let address = readAddress();

/** @param {Partial<Address>} change */
function go(change) {
  const changed = { ...address, ...change };
  if (JSON.stringify(changed) === JSON.stringify(address)) return;
  address = changed;
  writeAddress(address, "pushState");
  render();
}

/** @param {Partial<Address>} change */
function amend(change) {
  address = { ...address, ...change };
  writeAddress(address, "replaceState");
  renderLinks();
}

/**
 * Links that change one part of the address, as `data-go="view" data-to="explain"` does. One with
 * `data-exercise` means the seed's grid, even after the visitor's own was explained.
 */
function links() {
  return [...document.querySelectorAll("a")].flatMap((link) => {
    const { go: part, to, exercise } = link.dataset;
    const own = exercise === undefined ? address.own : {};
    return part && to ? [{ link, change: { [part]: to, own } }] : [];
  });
}

function renderLinks() {
  for (const { link, change } of links()) {
    link.href = linkTo({ ...address, ...change });
    const isCurrent = link.closest("nav") && link.search === linkTo(address);
    setAttributes(link, { "aria-current": isCurrent ? "true" : undefined });
  }
}

/** @param {import("./api.js").Heading} heading */
function problemCard({ id, title, summary }) {
  return html(
    "a",
    { class: "problem", "data-go": "problem", "data-to": id },
    html("img", { src: `web/problems/${id}/icon.svg`, alt: "", width: 48, height: 48 }),
    html("strong", {}, title),
    html("span", {}, summary),
  );
}

/**
 * @param {string} problem
 * @param {AbortSignal} signal
 */
async function loadEntry(problem, signal) {
  if (!byId("problems").hasChildNodes()) {
    const known = (await api.problems(signal)).filter(({ id }) => id in PROBLEMS);
    byId("problems").replaceChildren(...known.map(problemCard));
    renderLinks();
  }
  const entry = entries.get(problem) ?? (await api.entry(problem, signal));
  entries.set(problem, entry);
  return entry;
}

/** @param {string} [shown] */
function reveal(shown) {
  for (const name of Object.keys(views)) byId(name).hidden = name !== shown;
}

function render() {
  renderLinks();
  for (const view of Object.values(views)) view.leave();
  byId("views").ariaBusy = "true";
  loading.run(
    async (signal) => {
      await views[address.view].prepare?.(address);
      return loadEntry(address.problem, signal);
    },
    (entry) => {
      // A link inside a view is about to be hidden with it, and must not take the focus along.
      const losesFocus = document.activeElement?.closest(`.view:not(#${address.view})`);
      document.title = `${entry.title} · gridsolve`;
      byId("views").ariaBusy = "false";
      byId("trouble").replaceChildren();
      reveal(address.view);
      views[address.view].show(address, entry);
      if (losesFocus) byId(`${address.view}-title`).focus();
    },
    (error) => {
      byId("views").ariaBusy = "false";
      reveal();
      byId("trouble").replaceChildren(failure(error, render));
    },
  );
}

document.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  const clicked = links().find(({ link }) => event.composedPath().includes(link));
  if (!clicked) return;
  event.preventDefault();
  go(clicked.change);
});

addEventListener("popstate", () => {
  address = readAddress();
  render();
});

writeAddress(address, "replaceState");
render();
