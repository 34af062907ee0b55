// An exercise from `generate`, worked on by the learner and judged by `check` and `hint`.
import { drawSeed, exerciseKey } from "../../address.js";
import { button, byId, byIdAs, onClick, onSubmit, setAvailable } from "../../dom.js";
import { Latest } from "../../latest.js";
import { Board } from "../../parts/board.js";
import { chooser } from "../../parts/chooser.js";
import { copyOnClick } from "../../parts/copy.js";
import { failure, notice, setFieldError } from "../../parts/notice.js";
import { PROBLEMS } from "../../problems/index.js";
import { plainWords } from "../../refusals.js";
import { onSavedElsewhere } from "../../storage.js";
import { Dock } from "./dock.js";
import { recordSolved, wasSolved } from "./record.js";
import { isSolved, judge, verdictNotice } from "./verdict.js";
import { Work } from "./work.js";

/**
 * @typedef {import("./verdict.js").Verdicts & { hint?: import("../../api.js").Hint<unknown> }}
 *   Feedback
 *
 * @typedef {object} Exercise
 * @property {import("../../address.js").Exercise} place
 * @property {Work} work
 * @property {import("../../problems/index.js").Controls<unknown>} [controls]
 */

/**
 * @param {import("../../main.js").App} app
 * @returns {import("../../main.js").View}
 */
export function practiseView({ api, go }) {
  const view = byId("practise");
  const dock = new Dock(view);
  const answer = byIdAs("answer", HTMLInputElement);
  const showDifficulty = chooser(byId("practise-chooser"), "Next", go);
  const request = new Latest((busy) => {
    view.ariaBusy = String(busy);
    if (!busy) awaited = undefined;
  });
  const board = new Board(byId("practise-board"), {
    onPress(place) {
      const work = exercise?.work;
      if (work) change(work.practice.press(work.instance, work.attempt, place));
    },
  });
  /** @type {Exercise | undefined} */
  let exercise;
  /**
   * The call that is under way. To start it again would lose its turn under a rate limit.
   * @type {"check" | "hint" | undefined}
   */
  let awaited;

  /**
   * @param {Feedback} [feedback]
   * @param {Node[]} words
   */
  function render(feedback = {}, ...words) {
    byId("feedback").replaceChildren(...words);
    for (const input of view.querySelectorAll("input")) setFieldError(input);
    view.classList.toggle("solved", isSolved(feedback));
    view.classList.toggle("loading", !exercise);
    answer.readOnly = !exercise;
    for (const id of ["check", "hint"]) setAvailable(byId(id), !!exercise);
    setAvailable(byId("undo"), !!exercise?.work.canUndo);
    setAvailable(byId("reset"), !!(exercise?.work.isStarted || exercise?.work.answer));
    byId("was-solved").hidden = !exercise || isSolved(feedback) || !wasSolved(exercise.place);
    answer.value = exercise?.work.answer ?? "";
    if (!exercise) return;
    const { practice, instance, attempt } = exercise.work;
    const { hint, solution } = feedback;
    const scene = practice.scene(instance, attempt, { hint, spare: solution?.spare });
    board.show(scene.mark(solution?.witness ?? [], "witness", "The trouble is here"));
    exercise.controls?.update(attempt, hint?.done ? undefined : hint?.action);
    byId("tally").textContent = practice.tally(instance, attempt);
  }

  /** @type {typeof render} */
  function tell(feedback, ...words) {
    render(feedback, ...words);
    dock.reveal();
  }

  /** @param {import("./verdict.js").Verdicts} verdicts */
  function wordsFor(verdicts) {
    if (!exercise || !(verdicts.solution || verdicts.number)) return [];
    const onward = button("Try another", next, { class: "button primary" });
    return [verdictNotice(verdicts, exercise.work, onward)];
  }

  function renderSaved() {
    const verdicts = exercise?.work.verdicts ?? {};
    render(verdicts, ...wordsFor(verdicts));
  }

  /** Feedback, given or on its way, was about the work as it stood before. */
  function edited() {
    request.cancel();
    renderSaved();
  }

  /** @type {import("../../problems/index.js").Change<unknown>} */
  function change(attempt, run) {
    if (exercise?.work.push(attempt, run)) edited();
  }

  function next() {
    byId("practise-title").focus();
    go({ seed: drawSeed(), own: {} });
  }

  /**
   * @param {() => void} retry
   * @returns {(error: import("../../api.js").ApiError) => void}
   */
  const showError = (retry) => (error) => {
    const control = [...view.querySelectorAll("input")].find(({ id }) => id === error.field);
    if (!control) return tell({}, failure(error, retry));
    render();
    const name = control === answer ? `“${byId("question").textContent}”` : undefined;
    setFieldError(control, plainWords(error, name));
    control.parentElement?.scrollIntoView({ block: "nearest" });
  };

  function check() {
    if (!exercise || awaited === "check") return;
    const { place, work } = exercise;
    if (work.attempt === undefined && !work.answer.trim()) {
      return tell({}, notice("tip", "Nothing to check yet", work.practice.instruction));
    }
    awaited = "check";
    request.run(
      (signal) =>
        judge((part) => api.check(place.problem, { ...work.instance, ...part }, signal), work),
      (verdicts) => {
        if (isSolved(verdicts)) recordSolved(place);
        if (work.catchUp()) return renderSaved();
        work.verdicts = verdicts;
        tell(verdicts, ...wordsFor(verdicts));
      },
      showError(check),
    );
  }

  function askForHint() {
    if (!exercise || awaited === "hint") return;
    const { place, work } = exercise;
    const fields = { ...work.instance, ...work.practice.fields(work.attempt) };
    awaited = "hint";
    request.run(
      (signal) => api.hint(place.problem, fields, signal),
      (hint) => {
        const title = hint.done ? "Nothing left to do: press Check" : "Hint";
        tell({ hint }, notice("tip", title, hint.detail));
      },
      showError(askForHint),
    );
  }

  /** @param {import("../../address.js").Address} address */
  function load(address) {
    const { problem, difficulty, seed } = address;
    const { practice } = PROBLEMS[problem];
    exercise = undefined;
    render();
    request.run(
      (signal) => api.generate(problem, { difficulty, seed }, signal),
      (instance) => {
        const controls = practice.controls?.(instance, change);
        const work = new Work(exerciseKey(address), practice, instance);
        exercise = { place: address, work, controls };
        byId("controls").replaceChildren(controls?.element ?? "");
        renderSaved();
      },
      (error) => {
        exercise = undefined;
        for (const id of ["practise-board", "controls", "tally"]) byId(id).replaceChildren();
        showError(() => load(address))(error);
      },
    );
  }

  onSubmit("work", check);
  onClick("hint", askForHint);
  onClick("undo", () => {
    exercise?.work.undo();
    edited();
  });
  onClick("reset", () => {
    exercise?.work.reset();
    edited();
  });
  onSavedElsewhere(() => exercise?.work.catchUp() && edited());
  copyOnClick(byId("share"), () => location.href);
  answer.addEventListener("input", () => {
    if (!exercise) return;
    exercise.work.answer = answer.value;
    edited();
  });

  return {
    show(address, entry) {
      const { practice } = PROBLEMS[address.problem];
      byId("practise-title").textContent = entry.title;
      byId("statement").textContent = entry.statement;
      byId("instruction").textContent = practice.instruction;
      byId("question").textContent = practice.question;
      byId("seed").textContent = address.seed;
      showDifficulty(address.difficulty);
      if (!exercise || exerciseKey(exercise.place) !== exerciseKey(address)) load(address);
    },
    leave: () => request.cancel(),
  };
}
