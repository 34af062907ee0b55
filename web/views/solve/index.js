// Solves a grid that the visitor draws, pastes or drops, and shows the call that did it.
import { drawSeed } from "../../address.js";
import { curlCommand } from "../../curl.js";
import { byId, onClick, setAvailable } from "../../dom.js";
import { Latest } from "../../latest.js";
import { failure } from "../../parts/notice.js";
import { PROBLEMS } from "../../problems/index.js";
import { isAboutInput } from "../../refusals.js";
import { Drafts } from "./drafts.js";
import { Form } from "./form.js";
import { Picture } from "./picture.js";
import { solveCall } from "./request.js";
import { Result } from "./result.js";

const LARGE = { rows: 1000, cols: 1000 };

/**
 * @param {import("../../main.js").App} app
 * @returns {import("../../main.js").View}
 */
export function solveView({ api, go }) {
  const view = byId("solve");
  const form = new Form(typed, entered);
  const picture = new Picture(drawn);
  const result = new Result();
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

  function showUndo() {
    setAvailable(byId("undo-grid"), !!drafts.get(address.problem)?.canUndo);
  }

  /** Only what the visitor does is recorded, or an Undo might be followed by a step to undo. */
  function record(isTyping = false) {
    drafts.get(address.problem)?.record(form.draft, isTyping);
    showUndo();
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

  /**
   * @param {import("../../api.js").ApiError} error
   * @param {() => void} retry
   */
  function showError(error, retry) {
    picture.clear("No solution to show.");
    result.showReply(error.reply);
    if (isAboutInput(error)) form.showError(error);
    else byId("solve-trouble").replaceChildren(failure(error, retry));
  }

  function send() {
    const { problem } = address;
    const { own } = PROBLEMS[problem];
    const [{ source }, options] = [form.draft, form.takeOptions()];
    clearErrors();
    request.run(
      async (signal) => {
        const call = await solveCall(problem, source, options, [...own.include, "grid"]);
        // The command comes after the reply, which may have asked for a key.
        const showCommand = () => signal.aborted || result.showCommand(curlCommand(api, call));
        return api.text(call, signal).finally(showCommand);
      },
      (text) => {
        const reply = JSON.parse(text);
        result.showReply(text, { problem, own, reply });
        picture.show(own, reply);
      },
      (error) => (form.giveWay(error) ? solve() : showError(error, solve)),
    );
  }

  function solve() {
    abandon("");
    send();
  }

  function entered() {
    record();
    solve();
  }

  function typed() {
    record(true);
    abandon("Press Solve when you are ready.");
  }

  /** @param {import("../../api.js").Instance} instance */
  function fillForm(instance) {
    form.draft = PROBLEMS[address.problem].own.write(instance, form.draft.options);
  }

  /**
   * The picture stays up meanwhile, so that drawing can go on.
   * @param {import("../../api.js").Instance} instance
   */
  function drawn(instance) {
    fillForm(instance);
    record();
    send();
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
    showUndo();
    solve();
  }

  onClick("cancel", () => abandon("Cancelled."));
  onClick("large", solveLarge);
  onClick("undo-grid", () => {
    drafts.get(address.problem)?.undo();
    resume();
  });
  onClick("explain-own", () =>
    go({ view: "explain", own: { ...address.own, [address.problem]: picture.instance } }),
  );

  return {
    async prepare({ problem }) {
      const { own } = PROBLEMS[problem];
      const sample = own.write(own.sample, {});
      if (!drafts.has(problem)) drafts.set(problem, await Drafts.open(problem, sample));
    },
    show(shown, entry) {
      address = shown;
      byId("solve-title").textContent = entry.title;
      byId("solve-summary").textContent = entry.summary;
      form.showOptions(PROBLEMS[address.problem].own.options ?? []);
      resume();
    },
    leave: () => request.cancel(),
  };
}
