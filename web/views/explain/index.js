// Plays the `steps` and `choices` that `solve` gives for the current exercise.
import { exerciseKey } from "../../address.js";
import { button, byId, byIdAs, html, onClick, setAttributes, setAvailable } from "../../dom.js";
import { Latest } from "../../latest.js";
import { chooser } from "../../parts/chooser.js";
import { failure, notice } from "../../parts/notice.js";
import { PROBLEMS } from "../../problems/index.js";
import { counted } from "../../words.js";
import { Bookmark } from "./bookmark.js";
import { Notes } from "./notes.js";
import { Picture } from "./picture.js";

/**
 * @typedef {import("../../address.js").Address} Address
 * @typedef {import("../../problems/lesson.js").Frame} Frame
 */

/**
 * Long enough to read the caption, at the normal pace.
 * @param {Frame} frame
 */
const millisecondsFor = ({ terms = [], detail }) => 1000 + 45 * (terms.join() + detail).length;

/**
 * Equal for two addresses just when they name the same grid to explain.
 * @param {Address} address
 */
function lessonKey(address) {
  const { problem, own } = address;
  return own[problem] ? JSON.stringify([problem, own[problem]]) : exerciseKey(address);
}

/**
 * What to say of a grid for which the API gives no steps. Its own words are for a caller.
 * @param {import("../../api.js").Instance} instance
 * @param {number} limit
 */
function tooLarge({ grid }, limit) {
  const cells = grid.length * grid[0].length;
  if (cells <= limit) return undefined;
  const size = `${grid.length} × ${grid[0].length}, which is ${counted(cells, "cell")}`;
  const words = `It is ${size}, and a lesson takes up to ${counted(limit, "cell")}.`;
  return notice("bad", "This grid is too large to explain", words);
}

/**
 * @param {import("../../main.js").App} app
 * @returns {import("../../main.js").View}
 */
export function explainView({ api, go }) {
  const view = byId("explain");
  const outline = byId("outline");
  const slider = byIdAs("position", HTMLInputElement);
  const pace = byIdAs("pace", HTMLSelectElement);
  const showDifficulty = chooser(byId("explain-chooser"), "New grid", go);
  const picture = new Picture();
  const notes = new Notes();
  const request = new Latest((busy) => (view.ariaBusy = String(busy)));
  /** @type {Frame[]} */
  let frames = [];
  let loadedKey = "";
  /** What the instance has beside its grid, in words. */
  let given = "";
  let position = 0;
  /** @type {Bookmark | undefined} */
  let bookmark;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} index */
  function showFrame(index) {
    if (!frames[index]) return;
    if (index !== position) bookmark?.write(index);
    position = index;
    const frame = frames[index];
    const count = `Step ${index + 1} of ${frames.length}`;
    picture.show(frame);
    notes.show(frame, count, given);
    slider.valueAsNumber = index;
    slider.ariaValueText = `${count}: ${frame.title}`;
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

  /** The later a part is named, the surer it is to be in view. A phone has no room for all. */
  function scrollToLesson() {
    for (const id of ["method", "caption", "player"]) {
      byId(id).scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {number} index */
  function jumpTo(index) {
    pause();
    showFrame(index);
    scrollToLesson();
  }

  /**
   * @param {Record<string, string>} method
   * @param {Frame[]} lesson With none, the player is off.
   */
  function setLesson(method, lesson) {
    frames = lesson;
    slider.max = String(Math.max(frames.length - 1, 0));
    slider.disabled = frames.length === 0;
    for (const id of ["play", "back", "forward"]) setAvailable(byId(id), frames.length > 0);
    picture.clear();
    notes.setLesson(method, frames);
    const items = frames.map(({ title }, i) => button(title, () => jumpTo(i), { class: "" }));
    outline.replaceChildren(...items.map((item) => html("li", {}, item)));
    position = bookmark?.read(frames.length) ?? 0;
    showFrame(position);
  }

  /**
   * @param {Address} address
   * @param {number} limit The most cells for which the API gives steps.
   */
  function load(address, limit) {
    const { problem, difficulty, seed, own } = address;
    const { lesson } = PROBLEMS[problem];
    loadedKey = "";
    bookmark = new Bookmark(address);
    setLesson(lesson.method, []);
    const refusal = own[problem] && tooLarge(own[problem], limit);
    if (refusal) return byId("caption").replaceChildren(refusal);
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
        setLesson(lesson.method, lesson.frames(instance, reply));
      },
      (error) => byId("caption").replaceChildren(failure(error, () => load(address, limit))),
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
      const own = address.own[address.problem];
      const { rules } = PROBLEMS[address.problem].lesson;
      byId("explain-title").textContent = own ? "Your grid, step by step" : entry.title;
      showDifficulty(own ? undefined : address.difficulty);
      byId("rules").textContent = own && rules ? rules(own, entry.statement) : entry.statement;
      byId("idea").textContent = entry.idea;
      byId("why").textContent = entry.why;
      if (loadedKey !== lessonKey(address)) load(address, entry.limits.max_cells_for_steps);
    },
    leave() {
      request.cancel();
      pause();
    },
  };
}
