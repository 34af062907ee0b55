// An exercise from `generate`, worked on by the learner and judged by `check` and `hint`.
import { drawSeed, exerciseKey } from "../address.js";
import { fieldValue } from "../api.js";
import { button, byId, byIdAs, html, onClick, onSubmit, setAvailable } from "../dom.js";
import { Latest } from "../latest.js";
import { Board } from "../parts/board.js";
import { copyOnClick } from "../parts/copy.js";
import { failure, notice, setFieldError } from "../parts/notice.js";
import { PROBLEMS } from "../problems/index.js";

/**
 * @typedef {import("../api.js").Verdict} Verdict
 * @typedef {{ verdict?: Verdict, hint?: import("../api.js").Hint<unknown> }} Feedback
 *
 * @typedef {object} Exercise
 * @property {string} key
 * @property {string} problem
 * @property {import("../problems/index.js").Practice<unknown, unknown>} practice
 * @property {import("../api.js").Instance} instance
 * @property {unknown[]} attempts The latest is last.
 * @property {import("../problems/index.js").Controls<unknown>} [controls]
 */

/** @type {Record<string, ["good" | "bad" | "near", string] | undefined>} */
const VERDICTS = {
  optimal: ["good", "Solved"],
  infeasible: ["bad", "That does not work yet"],
  suboptimal: ["near", "It works, but you can do better"],
  wrong_answer: ["bad", "Not the answer"],
};

/**
 * @param {Verdict} verdict
 * @param {() => void} next
 */
function verdictNotice({ correct, verdict, detail, mistakes }, next) {
  const [tone, title] = VERDICTS[verdict] ?? ["bad", "Not yet"];
  // The size of a solution that does not work matches a known method only by chance.
  const remarks = (verdict === "infeasible" ? [] : mistakes).map((mistake) =>
    html("p", { class: "mistake" }, html("b", {}, "A likely cause. "), mistake.detail),
  );
  const onward = correct ? [button("Try another", next, { class: "button primary" })] : [];
  return notice(tone, title, detail, ...remarks, ...onward);
}

/**
 * @param {import("../main.js").App} app
 * @returns {import("../main.js").View}
 */
export function practiseView({ api, go }) {
  const view = byId("practise");
  const feedbackArea = byId("feedback");
  const answer = byIdAs("answer", HTMLInputElement);
  const difficulties = [...byId("difficulty").querySelectorAll("input")];
  const request = new Latest((busy) => (view.ariaBusy = String(busy)));
  const board = new Board(byId("practise-board"), {
    onPress(place) {
      if (exercise) change(exercise.practice.press(exercise.instance, attempt(), place));
    },
  });
  /** @type {Exercise | undefined} */
  let exercise;
  const attempt = () => exercise?.attempts.at(-1);

  /**
   * @param {Feedback} [feedback]
   * @param {Node[]} words
   */
  function render({ verdict, hint } = {}, ...words) {
    feedbackArea.replaceChildren(...words);
    for (const input of view.querySelectorAll("input")) setFieldError(input);
    view.classList.toggle("solved", verdict?.correct === true);
    view.classList.toggle("loading", !exercise);
    if (words.length > 0) feedbackArea.scrollIntoView({ block: "nearest" });
    if (!exercise) return;
    const { practice, instance, attempts, controls } = exercise;
    const scene = practice.scene(instance, attempt(), hint);
    board.show(scene.mark(verdict?.witness ?? [], "witness", "The trouble is here"));
    controls?.update(attempt(), hint?.action);
    byId("tally").textContent = practice.tally(instance, attempt());
    setAvailable(byId("undo"), attempts.length > 1);
    setAvailable(byId("reset"), attempt() !== practice.start);
  }

  /** @param {unknown} changed */
  function change(changed) {
    if (!exercise || changed === attempt()) return;
    request.cancel();
    exercise.attempts.push(changed);
    render();
  }

  function undo() {
    if (!exercise || exercise.attempts.length === 1) return;
    request.cancel();
    exercise.attempts.pop();
    render();
  }

  function next() {
    if (feedbackArea.contains(document.activeElement)) byId("practise-title").focus();
    go({ seed: drawSeed() });
  }

  /**
   * @param {() => void} retry
   * @returns {(error: import("../api.js").ApiError) => void}
   */
  const showError = (retry) => (error) => {
    const control = [...view.querySelectorAll("input")].find(({ id }) => id === error.field);
    if (!control) return render({}, failure(error, retry));
    render();
    setFieldError(control, error.message);
  };

  /** @param {object} submission */
  function check(submission) {
    if (!exercise) return;
    const { problem, instance } = exercise;
    request.run(
      (signal) => api.check(problem, { ...instance, ...submission }, signal),
      (verdict) => render({ verdict }, verdictNotice(verdict, next)),
      showError(() => check(submission)),
    );
  }

  function checkAttempt() {
    if (!exercise) return;
    const { practice, instance } = exercise;
    if (attempt() === undefined) {
      render({}, notice("tip", "Nothing to check yet", practice.instruction));
    } else {
      // With the number too, the API can recognise the method behind a wrong attempt.
      check({ ...practice.fields(attempt()), answer: practice.cost(instance, attempt()) });
    }
  }

  function askForHint() {
    if (!exercise) return;
    const { problem, practice, instance } = exercise;
    request.run(
      (signal) => api.hint(problem, { ...instance, ...practice.fields(attempt()) }, signal),
      (hint) => {
        const title = hint.action === "done" ? "Nothing left to do: press Check" : "Hint";
        render({ hint }, notice("tip", title, hint.detail));
      },
      showError(askForHint),
    );
  }

  /** @param {import("../address.js").Address} address */
  function load(address) {
    const { problem, difficulty, seed } = address;
    const { practice } = PROBLEMS[problem];
    exercise = undefined;
    answer.value = "";
    render();
    request.run(
      (signal) => api.generate(problem, { difficulty, seed }, signal),
      (instance) => {
        const controls = practice.controls?.(instance, change);
        const key = exerciseKey(address);
        exercise = { key, problem, practice, instance, attempts: [practice.start], controls };
        byId("controls").replaceChildren(controls?.element ?? "");
        render();
      },
      (error) => {
        for (const id of ["practise-board", "controls", "tally"]) byId(id).replaceChildren();
        showError(() => load(address))(error);
      },
    );
  }

  onClick("check", checkAttempt);
  onClick("hint", askForHint);
  onClick("undo", undo);
  onClick("reset", () => change(exercise?.practice.start));
  onClick("next", next);
  copyOnClick("share", () => location.href);
  onSubmit("answer-form", () => {
    if (answer.value.trim()) check({ answer: fieldValue(answer.value) });
    else setFieldError(answer, "Enter a whole number");
  });
  for (const input of difficulties) {
    input.addEventListener("change", () => go({ difficulty: input.value }));
  }

  return {
    show(address, entry) {
      const { practice } = PROBLEMS[address.problem];
      byId("practise-title").textContent = entry.title;
      byId("statement").textContent = entry.statement;
      byId("instruction").textContent = practice.instruction;
      byId("question").textContent = practice.question;
      byId("seed").textContent = address.seed;
      for (const input of difficulties) input.checked = input.value === address.difficulty;
      if (exercise?.key !== exerciseKey(address)) load(address);
    },
    leave: () => request.cancel(),
  };
}
