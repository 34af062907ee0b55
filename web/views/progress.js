// How far a learner has come with each problem, from the work that this browser has saved.
import { changed, DIFFICULTIES, LANGUAGES, linkTo } from "../address.js";
import { byId, html } from "../dom.js";
import { onSavedElsewhere } from "../storage.js";
import { savedCode } from "./code/saved.js";
import { solvedExercises, unfinishedExercises } from "./practise/record.js";

/** @typedef {import("../address.js").Address} Address */

/**
 * @param {string} href
 * @param {string} name
 * @param {string} note
 */
function item(href, name, note) {
  const link = html("a", { href }, html("strong", {}, name), " ", html("span", {}, note));
  return html("li", {}, link);
}

/**
 * @param {string} title
 * @param {Element[]} items
 * @param {string} [tone]
 */
function group(title, items, tone = "") {
  const list = items.length > 0 ? html("ul", {}, ...items) : html("p", { class: "aside" }, "None");
  return html("div", { class: `group ${tone}` }, html("h4", { class: "eyebrow" }, title), list);
}

/**
 * @param {string} title
 * @param {import("../address.js").Exercise[]} exercises
 * @param {string} [tone]
 */
function exerciseGroup(title, exercises, tone) {
  const items = exercises.map((exercise) =>
    item(linkTo(exercise), DIFFICULTIES[exercise.difficulty], `seed ${exercise.seed}`),
  );
  return group(`${title}: ${items.length}`, items.reverse(), tone);
}

/** @param {Address} address */
function codeGroup(address) {
  const items = Object.entries(LANGUAGES).flatMap(([language, name]) => {
    const { source, level } = savedCode(address.problem, language);
    const isJudgedHere = language === "javascript";
    if (source === undefined && !isJudgedHere) return [];
    const unjudged = source === undefined ? "not started" : isJudgedHere ? "no level yet" : "begun";
    const href = linkTo({ ...address, view: "code", language });
    return [item(href, name, level ? `reached ${level}` : unjudged)];
  });
  return group("Code", items);
}

/**
 * @param {import("../main.js").App} app
 * @returns {import("../main.js").View}
 */
export function progressView({ headings }) {
  /** @type {Address | undefined} */
  let address;

  function render() {
    if (!address) return;
    const from = address;
    const [solved, unfinished] = [solvedExercises(), unfinishedExercises()];
    const cards = headings.map(({ id, title }) => {
      /** @param {import("../address.js").Exercise} exercise */
      const isOurs = ({ problem }) => problem === id;
      return html(
        "section",
        { class: "record", "aria-label": title },
        html("h3", {}, title),
        codeGroup(changed(from, { problem: id })),
        exerciseGroup("Unfinished", unfinished.filter(isOurs)),
        exerciseGroup("Solved", solved.filter(isOurs), "good"),
      );
    });
    byId("records").replaceChildren(...cards);
  }

  onSavedElsewhere(render);
  return {
    show(shown) {
      address = shown;
      render();
    },
    leave: () => (address = undefined),
  };
}
