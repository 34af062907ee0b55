// Plays the `steps` and `choices` that `solve` gives for the current exercise.
import { exerciseKey } from "../address.js";
import { button, byId, byIdAs, html, onClick, setAttributes, setAvailable } from "../dom.js";
import { Latest } from "../latest.js";
import { Board } from "../parts/board.js";
import { failure } from "../parts/notice.js";
import { PROBLEMS } from "../problems/index.js";
import { unbroken } from "../words.js";

/**
 * Long enough to read the caption.
 * @param {string} caption
 */
const millisecondsFor = (caption) => 600 + 25 * caption.length;

/**
 * @param {import("../main.js").App} app
 * @returns {import("../main.js").View}
 */
export function explainView({ api }) {
  const view = byId("explain");
  const outline = byId("outline");
  const slider = byIdAs("position", HTMLInputElement);
  const board = new Board(byId("explain-board"));
  const request = new Latest((busy) => (view.ariaBusy = String(busy)));
  /** @type {import("../problems/index.js").Frame[]} */
  let frames = [];
  let loadedKey = "";
  let position = 0;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} index */
  function showFrame(index) {
    if (!frames[index]) return;
    position = index;
    const { title, detail, scene } = frames[index];
    const count = `Step ${index + 1} of ${frames.length}`;
    board.show(scene());
    byId("caption").replaceChildren(
      html("p", { class: "eyebrow" }, count),
      html("h3", {}, title),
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
    timer = setTimeout(() => playFrom(index + 1), millisecondsFor(frames[index].detail));
  }

  /** @param {number} index */
  function jumpTo(index) {
    pause();
    showFrame(index);
  }

  /** @param {import("../address.js").Address} address */
  function load(address) {
    const { problem, difficulty, seed } = address;
    frames = [];
    loadedKey = "";
    for (const id of ["explain-board", "caption", "outline"]) byId(id).replaceChildren();
    request.run(
      async (signal) => {
        const instance =
          address.own[address.problem] ?? (await api.generate(problem, { difficulty, seed }, signal));
        const fields = { ...instance, include: ["steps", "choices"] };
        return PROBLEMS[problem].lesson(instance, await api.solve(problem, fields, signal));
      },
      (lesson) => {
        frames = lesson;
        loadedKey = exerciseKey(address);
        slider.max = String(frames.length - 1);
        const items = frames.map(({ title }, i) => button(title, () => jumpTo(i), { class: "" }));
        outline.replaceChildren(...items.map((item) => html("li", {}, item)));
        showFrame(0);
      },
      (error) => byId("caption").replaceChildren(failure(error, () => load(address))),
    );
  }

  onClick("back", () => jumpTo(position - 1));
  onClick("forward", () => jumpTo(position + 1));
  onClick("play", () => (timer === undefined ? playFrom((position + 1) % frames.length) : pause()));
  slider.addEventListener("input", () => jumpTo(slider.valueAsNumber));

  return {
    show(address, entry) {
      byId("explain-title").textContent = address.own[address.problem]
        ? "Your grid, step by step"
        : entry.title;
      byId("idea").textContent = entry.idea;
      byId("why").textContent = entry.why;
      if (loadedKey !== exerciseKey(address)) load(address);
    },
    leave() {
      request.cancel();
      pause();
    },
  };
}
