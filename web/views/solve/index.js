// Solves a grid that the visitor draws, pastes or drops, and shows the call that did it.
import { drawSeed } from "../../address.js";
import { fieldValue } from "../../api.js";
import { byId, byIdAs, onClick, onSubmit } from "../../dom.js";
import { Latest } from "../../latest.js";
import { copyOnClick } from "../../parts/copy.js";
import { failure, setFieldError } from "../../parts/notice.js";
import { PROBLEMS } from "../../problems/index.js";
import { Picture } from "./picture.js";
import { curlCommand, outline, solveCall } from "./request.js";
import { SourceField } from "./source.js";

/** @typedef {import("../../api.js").Instance} Instance */

const LARGE = { rows: 1000, cols: 1000 };

/**
 * @param {import("../../main.js").App} app
 * @returns {import("../../main.js").View}
 */
export function solveView({ api, go }) {
  const view = byId("solve");
  /** Each has the name of the API's field that it fills. */
  const controls = {
    grid: byIdAs("grid", HTMLTextAreaElement),
    header: byIdAs("header", HTMLSelectElement),
    hole: byIdAs("hole", HTMLSelectElement),
    x: byIdAs("x", HTMLInputElement),
  };
  const source = new SourceField(view, () => abandon("Press Solve when you are ready."), solve);
  const picture = new Picture(solveInstance);
  const request = new Latest(showBusy);
  /** What was in the form for each problem, while another is on show. */
  const drafts = new Map();
  let problem = "";
  let replyText = "";
  const own = () => PROBLEMS[problem].own;

  /** @param {boolean} busy */
  function showBusy(busy) {
    if (!busy && document.activeElement === byId("cancel")) byId("submit").focus();
    view.ariaBusy = String(busy);
    byId("busy").hidden = !busy;
  }

  /** @param {string} text A solution or an error, or nothing. */
  function showReply(text) {
    const reply = text && JSON.parse(text);
    const isSolved = reply.answer !== undefined;
    replyText = text;
    byId("reply").textContent = text && outline(reply);
    byId("headline").textContent = isSolved ? own().headline(reply) : "";
    byId("size").textContent = isSolved ? `${reply.rows} × ${reply.cols}` : "";
    if (isSolved) picture.show(own(), reply);
  }

  function clearErrors() {
    for (const control of Object.values(controls)) setFieldError(control);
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
    showReply("");
    byId("curl").textContent = curlCommand(api, currentCall());
  }

  /**
   * @param {import("../../api.js").ApiError} error
   * @param {() => void} retry
   */
  function showError(error, retry) {
    const { option } = own();
    if (error.code === "duplicate_field" && option && controls[option].value) {
      // The text brings its own value, as `grid = [[2,4]], x = 2` does, so the form's gives way.
      controls[option].value = "";
      return solve();
    }
    abandon("No solution to show.");
    showReply(error.reply);
    const isAboutInput = [400, 413, 415, 422].includes(error.status ?? 0);
    if (!isAboutInput) return byId("solve-trouble").replaceChildren(failure(error, retry));
    const named = Object.values(controls).find(({ id }) => id === error.field);
    setFieldError(named?.checkVisibility() ? named : controls.grid, error.message);
  }

  function currentCall() {
    const { option, include } = own();
    const given = [controls.header, ...(option ? [controls[option]] : [])]
      .filter(({ value }) => value.trim())
      .map(({ id, value }) => [id, fieldValue(value)]);
    const fields = { ...Object.fromEntries(given), include: [...include, "grid"] };
    return solveCall(problem, source.value, fields);
  }

  function send() {
    const call = currentCall();
    clearErrors();
    request.run(
      (signal) => api.text(call, signal),
      (text) => {
        byId("curl").textContent = curlCommand(api, call);
        showReply(text);
      },
      (error) => showError(error, solve),
    );
  }

  function solve() {
    abandon("");
    send();
  }

  /** @param {Instance} instance */
  function fillForm({ grid, x, hole }) {
    source.value = own().write(grid);
    controls.header.value = "";
    controls.hole.value = hole ? "1" : "";
    controls.x.value = String(x ?? "");
  }

  /**
   * The picture stays up meanwhile, so that drawing can go on.
   * @param {Instance} instance
   */
  function solveInstance(instance) {
    fillForm(instance);
    send();
  }

  function solveLarge() {
    request.run(
      (signal) => api.generate(problem, { ...LARGE, seed: drawSeed() }, signal),
      (instance) => {
        fillForm(instance);
        solve();
      },
      (error) => showError(error, solveLarge),
    );
  }

  /** @param {string} next */
  function switchTo(next) {
    const { header, hole, x } = controls;
    drafts.set(problem, [source.value, header.value, hole.value, x.value]);
    problem = next;
    for (const name of ["x", "hole"]) byId(`${name}-field`).hidden = name !== own().option;
    if (drafts.has(next)) [source.value, header.value, hole.value, x.value] = drafts.get(next);
    else fillForm(own().sample);
  }

  onSubmit("solve-form", solve);
  onClick("cancel", () => abandon("Cancelled."));
  onClick("large", solveLarge);
  onClick("explain-own", () => go({ view: "explain", own: { [problem]: picture.instance } }));
  copyOnClick(byId("copy-curl"), () => byId("curl").textContent ?? "");
  copyOnClick(byId("copy-reply"), () => replyText);
  controls.header.addEventListener("change", solve);
  controls.hole.addEventListener("change", solve);
  controls.x.addEventListener("input", () => abandon("Press Solve when you are ready."));
  controls.grid.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) solve();
  });

  return {
    show(address, entry) {
      byId("solve-title").textContent = entry.title;
      byId("solve-summary").textContent = entry.summary;
      if (address.problem !== problem) switchTo(address.problem);
      solve();
    },
    leave: () => request.cancel(),
  };
}
