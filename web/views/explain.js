// Plays the `steps` and `choices` that `solve` gives for the current exercise.
import { exerciseKey } from "../address.js";
import { button, byId, byIdAs, html, onClick, setAttributes, setAvailable } from "../dom.js";
import { Latest } from "../latest.js";
import { Board } from "../parts/board.js";
import { chooser } from "../parts/chooser.js";
import { failure } from "../parts/notice.js";
import { PROBLEMS } from "../problems/index.js";
import { unbroken } from "../words.js";

/**
 * Long enough to read the caption, at the normal pace.
 * @param {import("../problems/lesson.js").Frame} frame
 */
const millisecondsFor = ({ term = ["", ""], detail }) => 1000 + 45 * (term.join() + detail).length;

/**
 * Equal for two addresses just when they name the same grid to explain.
 * @param {import("../address.js").Address} address
 */
function lessonKey(address) {
  const { problem, own } = address;
  return own[problem] ? JSON.stringify([problem, own[problem]]) : exerciseKey(address);
}

/**
 * @param {import("../main.js").App} app
 * @returns {import("../main.js").View}
 */
export function explainView({ api, go }) {
  const view = byId("explain");
  const outline = byId("outline");
  const slider = byIdAs("position", HTMLInputElement);
  const pace = byIdAs("pace", HTMLSelectElement);
  const showDifficulty = chooser(byId("explain-chooser"), "New grid", go);
  const board = new Board(byId("explain-board"));
  const request = new Latest((busy) => (view.ariaBusy = String(busy)));
  /** @type {import("../problems/lesson.js").Frame[]} */
  let frames = [];
  let loadedKey = "";
  /** What the instance has beside its grid, in words. */
  let given = "";
  let position = 0;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} index */
  function showFrame(index) {
    if (!frames[index]) return;
    position = index;
    const { title, term, detail, scene } = frames[index];
    const count = `Step ${index + 1} of ${frames.length}`;
    board.show(scene());
    byId("caption").replaceChildren(
      html("p", { class: "eyebrow" }, count, html("span", {}, given)),
      html("h3", {}, title),
      term ? html("p", {}, html("dfn", {}, term[0]), ` ${term[1]}`) : "",
      html("p", {}, unbroken(detail)),
    );
    slider.valueAsNumber = index;
    slider.ariaValueText = `${count}: ${title}`;
    setAvailable(byId("back"), index > 0);
    setAvailable(byId("forward"), index < frames.length - 1);
    outline.querySelectorAll("button").forEach((item, i) => {
      setAttributes(item, { "aria-current": i === index ? "step" : undefined });
      if (i === index) outline.scrollTop = item.offsetTop - 2 * item.offsetHeight;
    });
  }

  function pause() {
    clearTimeout(timer);
    timer = undefined;
    byId("play").textContent = "Play";
  }

  /** @param {number} index */
  function playFrom(index) {
    showFrame(index);
    if (index >= frames.length - 1) return pause();
    byId("play").textContent = "Pause";
    clearTimeout(timer);
    const delay = millisecondsFor(frames[index]) / Number(pace.value);
    timer = setTimeout(() => playFrom(index + 1), delay);
  }

  /** On a phone the buttons, the picture and the words are stacked, and only just fit. */
  function scrollToLesson() {
    for (const id of ["caption", "player"]) byId(id).scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  function jumpTo(index) {
    pause();
    showFrame(index);
    scrollToLesson();
  }

  /** @param {import("../problems/lesson.js").Frame[]} lesson With none, the player is off. */
  function setFrames(lesson) {
    frames = lesson;
    slider.max = String(Math.max(frames.length - 1, 0));
    slider.disabled = frames.length === 0;
    for (const id of ["play", "back", "forward"]) setAvailable(byId(id), frames.length > 0);
    for (const id of ["explain-board", "caption"]) byId(id).replaceChildren();
    const items = frames.map(({ title }, i) => button(title, () => jumpTo(i), { class: "" }));
    outline.replaceChildren(...items.map((item) => html("li", {}, item)));
    showFrame(0);
  }

  /** @param {import("../address.js").Address} address */
  function load(address) {
    const { problem, difficulty, seed, own } = address;
    loadedKey = "";
    setFrames([]);
    request.run(
      async (signal) => {
        const instance =
          own[problem] ?? (await api.generate(problem, { difficulty, seed }, signal));
        const fields = { ...instance, include: ["steps", "choices"] };
        return { instance, reply: await api.solve(problem, fields, signal) };
      },
      ({ instance, reply }) => {
        loadedKey = lessonKey(address);
        given = instance.x ? ` · x = ${instance.x}` : "";
        setFrames(PROBLEMS[problem].lesson(instance, reply));
      },
      (error) => byId("caption").replaceChildren(failure(error, () => load(address))),
    );
  }

  onClick("back", () => jumpTo(position - 1));
  onClick("forward", () => jumpTo(position + 1));
  onClick("play", () => {
    if (timer === undefined) playFrom((position + 1) % frames.length);
    else pause();
    scrollToLesson();
  });
  pace.addEventListener("change", () => timer === undefined || playFrom(position));
  slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));

  return {
    show(address, entry) {
      const isOwn = address.problem in address.own;
      byId("explain-title").textContent = isOwn ? "Your grid, step by step" : entry.title;
      showDifficulty(isOwn ? undefined : address.difficulty);
      byId("rules").textContent = entry.statement;
      byId("idea").textContent = entry.idea;
      byId("why").textContent = entry.why;
      if (loadedKey !== lessonKey(address)) load(address);
    },
    leave() {
      request.cancel();
      pause();
    },
  };
}
