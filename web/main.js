// Starts the page, and shows the view that the address names.
import { changed, keepPlace, linkTo, parseLink, readAddress, writeAddress } from "./address.js";
import { Api } from "./api.js";
import { byId, html, setAttributes } from "./dom.js";
import { Latest } from "./latest.js";
import { promptForKeys } from "./parts/key-prompt.js";
import { failure, notice } from "./parts/notice.js";
import { showWaits } from "./parts/pending.js";
import { PROBLEMS } from "./problems/index.js";
import { onSaved, onSavedElsewhere } from "./storage.js";
import { codeView } from "./views/code/index.js";
import { explainView } from "./views/explain/index.js";
import { practiseView } from "./views/practise/index.js";
import { progressView } from "./views/progress.js";
import { solveView } from "./views/solve/index.js";

/**
 * @typedef {import("./address.js").Address} Address
 * @typedef {import("./api.js").Entry} Entry
 *
 * @typedef {object} App
 * @property {Api} api
 * @property {import("./api.js").Heading[]} headings Of the problems, once a view is shown.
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

/** @type {App} */
const app = { api, headings: [], go, amend };
/** @type {Record<string, View>} */
const views = {
  practise: practiseView(app),
  explain: explainView(app),
  code: codeView(app),
  solve: solveView(app),
  progress: progressView(app),
};

/** @type {Map<string, Entry>} */
const entries = new Map();
const loading = new Latest();
let address = readAddress();

/** @param {Partial<Address>} change */
function go(change) {
  keepPlace(address); // Another tab may have taken it.
  const next = changed(address, change);
  if (JSON.stringify(next) === JSON.stringify(address)) return;
  address = next;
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
 * A link such as `data-go="view" data-to="explain"` changes one part of the address, and any other
 * names a whole one. With `data-exercise` it means the seed's grid, even after the visitor's own
 * was explained.
 * @param {HTMLAnchorElement} link
 * @returns {Partial<Address>}
 */
function changeOf({ dataset: { go: part, to, exercise }, search }) {
  if (!part) return { ...parseLink(search), own: {} };
  // Progress shows all the problems, so to choose one is to leave it.
  const view = address.view === "progress" && part === "problem" ? "practise" : address.view;
  return { view, [part]: to, own: exercise === undefined ? address.own : {} };
}

function renderLinks() {
  for (const link of document.querySelectorAll("a")) {
    if (!link.dataset.go) continue;
    link.href = linkTo(changed(address, changeOf(link)));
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
    app.headings.push(...(await api.problems(signal)).filter(({ id }) => id in PROBLEMS));
    byId("problems").replaceChildren(...app.headings.map(problemCard));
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
  keepPlace(address);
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
      document.title = `${address.view === "progress" ? "Progress" : entry.title} · gridsolve`;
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
  const link = event.target instanceof Element && event.target.closest('a[href^="?"]');
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  go(changeOf(link));
});

onSavedElsewhere(renderLinks);
onSaved((isFailing) => {
  if (isFailing === byId("unsaved").hasChildNodes()) return;
  const words = "This browser's storage is blocked or full, so it lasts only until you reload.";
  const warning = notice("near", "Your work is not being saved", words);
  byId("unsaved").replaceChildren(...(isFailing ? [warning] : []));
});

addEventListener("popstate", () => {
  address = readAddress();
  render();
});

writeAddress(address, "replaceState");
render();
