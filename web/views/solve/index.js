// Solves a grid that the visitor draws, pastes or drops, and shows the call that did it.
import { drawSeed } from "../../address.js";
import { parseReply } from "../../api.js";
import { curlCommand } from "../../curl.js";
import { byId, onClick, setAvailable } from "../../dom.js";
import { Latest } from "../../latest.js";
import { failure, notice } from "../../parts/notice.js";
import { PROBLEMS } from "../../problems/index.js";
import { isAboutInput } from "../../refusals.js";
import { Drafts } from "./drafts.js";
import { Explained } from "./explained.js";
import { Form } from "./form.js";
import { Picture } from "./picture.js";
import { solveCall } from "./request.js";
import { Result } from "./result.js";

const LARGE = { rows: 1000, cols: 1000 };

/** A run of keystrokes is undone as one. */
const TYPING = Symbol();

/**
 * @param {import("../../main.js").App} app
 * @returns {import("../../main.js").View}
 */
export function solveView(app) {
  const { api } = app;
  const view = byId("solve");
  const form = new Form(typed, entered);
  const picture = new Picture(drawn);
  const result = new Result();
  const explained = new Explained(app);
  const request = new Latest(showBusy);
  /** @type {Map<string, Drafts>} */
  const drafts = new Map();
  /** @type {import("../../address.js").Address} */
  let address;

  /** @param {boolean} busy */
  function showBusy(busy) {
    if (!busy && document.activeElement === byId("cancel")) byId("submit").focus();
    view.ariaBusy = String(busy);
    byId("busy").hidden = !busy;
  }

  function showDrafts() {
    const history = drafts.get(address.problem);
    setAvailable(byId("undo-grid"), !!history?.canUndo);
    form.source.showNotKept(history?.files ?? []);
  }

  /**
   * Only what the visitor does is recorded, or an Undo might be followed by a step to undo.
   * @param {symbol} [run]
   */
  function record(run) {
    drafts.get(address.problem)?.record(form.draft, run);
    showDrafts();
  }

  function clearErrors() {
    form.clearErrors();
    byId("solve-trouble").replaceChildren();
  }

  /**
   * Takes down a result that no longer belongs to the form.
   * @param {string} reason
   */
  function abandon(reason) {
    request.cancel();
    clearErrors();
    picture.clear(reason);
    result.showCommand("");
    result.showReply("");
  }

  /** @param {string} reply */
  function showNoSolution(reply) {
    picture.clear("No solution to show.");
    result.showReply(reply);
    explained.follow();
  }

  /**
   * @param {import("../../api.js").ApiError} error
   * @param {() => void} retry
   */
  function showError(error, retry) {
    showNoSolution(error.reply);
    if (isAboutInput(error)) form.showError(error);
    else byId("solve-trouble").replaceChildren(failure(error, retry));
  }

  function send() {
    const { problem } = address;
    const { own } = PROBLEMS[problem];
    const [{ source }, options] = [form.draft, form.takeOptions()];
    request.run(
      async (signal) => {
        const body = await form.source.read();
        if (body === undefined) return undefined;
        const call = await solveCall(problem, body, options, [...own.include, "grid"]);
        // The command comes after the reply, which may have asked for a key.
        const showCommand = () => signal.aborted || result.showCommand(curlCommand(api, call));
        return api.text(call, signal).finally(showCommand);
      },
      (text) => {
        if (text === undefined) return showNoSolution("");
        const reply = parseReply(text);
        const isOldCopy = typeof source !== "string" && source.isOldCopy;
        result.showReply(text, { problem, own, reply, isOldCopy, mark: options.mark });
        picture.show(own, reply);
        explained.follow(picture.instance);
      },
      (error) => (form.giveWay(error) ? send() : showError(error, solve)),
    );
  }

  function solve() {
    abandon("");
    send();
  }

  function entered() {
    record();
    solve();
    explained.follow();
  }

  function typed() {
    record(TYPING);
    abandon("Press Solve when you are ready.");
    explained.follow();
  }

  /** @param {import("../../api.js").Instance} instance */
  function fillForm(instance) {
    form.draft = PROBLEMS[address.problem].own.write(instance, form.draft.options);
  }

  /**
   * The picture stays up meanwhile, so that drawing can go on.
   * @param {import("../../api.js").Instance} instance
   * @param {symbol} stroke
   */
  function drawn(instance, stroke) {
    fillForm(instance);
    record(stroke);
    clearErrors();
    send();
    explained.follow(instance);
  }

  /** The form keeps its grid, and so its result, until the large one has come. */
  function solveLarge() {
    const { problem } = address;
    const title = `No ${LARGE.rows} × ${LARGE.cols} grid`;
    byId("solve-trouble").replaceChildren();
    request.run(
      (signal) => api.generate(problem, { ...LARGE, seed: drawSeed() }, signal),
      (instance) => {
        fillForm(instance);
        entered();
      },
      (error) => byId("solve-trouble").replaceChildren(failure(error, solveLarge, title)),
    );
  }

  function resume() {
    const history = drafts.get(address.problem);
    if (history) form.draft = history.current;
    showDrafts();
    solve();
  }

  function undo() {
    const history = drafts.get(address.problem);
    history?.undo();
    resume();
    explained.follow();
    if (!history?.isAtCut) return;
    const words = "There was no room to keep the grids before this one.";
    byId("solve-trouble").replaceChildren(notice("near", "Undo goes no further", words));
  }

  onClick("cancel", () => abandon("Cancelled."));
  onClick("large", solveLarge);
  onClick("undo-grid", undo);
  onClick("explain-own", () => explained.explain(picture.instance));

  return {
    async prepare({ problem }) {
      if (drafts.has(problem)) return;
      const { own } = PROBLEMS[problem];
      const history = await Drafts.open(problem, own.write(own.sample, {}));
      history.onFilesKept = showDrafts;
      drafts.set(problem, history);
    },
    show(shown, entry) {
      address = shown;
      explained.open(address);
      byId("solve-title").textContent = entry.title;
      byId("solve-summary").textContent = entry.summary;
      form.showOptions(PROBLEMS[address.problem].own.options ?? []);
      resume();
    },
    leave: () => request.cancel(),
  };
}
