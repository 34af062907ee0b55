// The function that a learner writes, from the starter of `code`. JavaScript is judged here, and
// every language by `gridsolve judge`.
import { LANGUAGES } from "../../address.js";
import { byId, onClick, setAvailable } from "../../dom.js";
import { Latest } from "../../latest.js";
import { segments } from "../../parts/chooser.js";
import { copyOnClick } from "../../parts/copy.js";
import { download } from "../../parts/download.js";
import { Editor } from "../../parts/editor.js";
import { failure, notice, passingButton } from "../../parts/notice.js";
import { onSavedElsewhere } from "../../storage.js";
import { fileNameOf, showCommand, showSolutions, showStatement } from "./brief.js";
import { Exhibit } from "./exhibit.js";
import { judge } from "./judge.js";
import { Ladder } from "./ladder.js";
import { saveCode, savedCode } from "./saved.js";
import { failureNotice, isAboutGrid, stoppedNotice, successNotice } from "./verdict.js";

/**
 * @param {import("../../main.js").App} app
 * @returns {import("../../main.js").View}
 */
export function codeView({ api, go }) {
  const view = byId("code");
  const showLanguage = segments(byId("languages"), "Language", LANGUAGES, (language) =>
    go({ language }),
  );
  const editor = new Editor(byId("editor"), { onEdit: edited, onRun: run });
  const ladder = new Ladder(byId("ladder"));
  const exhibit = new Exhibit(api, (instance) =>
    go({ view: "explain", own: { ...address.own, [address.problem]: instance } }),
  );
  const loading = new Latest((busy) => (view.ariaBusy = String(busy)));
  const running = new Latest(showRunning);
  /** @type {import("../../address.js").Address} */
  let address;
  /** @type {import("../../api.js").Entry} */
  let entry;
  /** @type {import("../../api.js").Kit | undefined} */
  let kit;

  /** @param {boolean} isRunning */
  function showRunning(isRunning) {
    byId("results").ariaBusy = String(isRunning);
    setAvailable(byId("run"), !!kit && !isRunning);
    setAvailable(byId("stop"), isRunning);
  }

  /** @param {Element} words */
  function tell(words) {
    byId("code-verdict").replaceChildren(words);
    words.scrollIntoView({ block: "nearest" });
  }

  function clearResults() {
    byId("code-verdict").replaceChildren();
    ladder.clear();
    exhibit.clear();
    editor.markLine();
  }

  function showSaved() {
    const { source, level } = kit ? savedCode(kit.problem, kit.language) : {};
    editor.value = kit && (source ?? kit.starter);
    byId("best-level").textContent = level ? `Best level so far: ${level}` : "";
    setAvailable(byId("code-reset"), source !== undefined);
    setAvailable(byId("code-save"), !!kit);
  }

  /** @param {import("./saved.js").Saved} change */
  function record(change) {
    if (kit) saveCode(kit.problem, kit.language, change);
    showSaved();
  }

  /** @param {string} source */
  function edited(source) {
    record({ source: source === kit?.starter ? undefined : source });
  }

  /** @param {import("./judge.js").Tally} tally */
  function showProgress(tally) {
    ladder.show(tally);
    if (tally.passed === tally.count) record({ level: tally.level });
  }

  function run() {
    if (kit?.language !== "javascript" || byId("run").ariaDisabled === "true") return;
    const submitted = { problem: kit.problem, seed: address.seed, code: editor.value ?? "", kit };
    clearResults();
    byId("ladder").scrollIntoView({ block: "nearest" });
    running.run(
      (signal) => judge(api, submitted, showProgress, signal),
      (failed) => {
        if (!failed) return tell(successNotice());
        ladder.fail(failed.test.level);
        if (isAboutGrid(failed)) exhibit.show(entry, failed);
        if (editor.value === submitted.code) editor.markLine(failed.outcome.line);
        tell(failureNotice(failed, submitted.kit, (line) => editor.goToLine(line)));
      },
      (error) => tell(failure(error, run)),
    );
  }

  function stop() {
    running.cancel();
    tell(stoppedNotice());
  }

  /**
   * Undo is such a swap too, so it cannot lose what was typed meanwhile.
   * @param {string} source
   */
  function swapIn(source) {
    const before = editor.value ?? "";
    const undo = passingButton("Undo", () => swapIn(before));
    const title = source === kit?.starter ? "The starter is back" : "Your code is back";
    running.cancel();
    clearResults();
    edited(source);
    tell(notice("tip", title, undo));
  }

  /** @param {import("../../api.js").Kit} [loaded] */
  function setKit(loaded) {
    kit = loaded;
    clearResults();
    showSaved();
    showRunning(false);
    showSolutions(kit?.solutions ?? []);
    byId("on-your-machine").hidden = !kit;
    if (kit) showCommand(kit, address.seed);
  }

  function load() {
    const { problem, language } = address;
    setKit();
    loading.run(
      (signal) => api.code(problem, { language, include: ["solutions"] }, signal),
      setKit,
      (error) => tell(failure(error, load)),
    );
  }

  onClick("run", run);
  onClick("stop", stop);
  onClick("code-reset", () => kit && swapIn(kit.starter));
  onClick("code-save", () => kit && download(fileNameOf(kit), editor.value ?? ""));
  copyOnClick(byId("copy-judge-line"), () => byId("judge-line").textContent ?? "");
  onSavedElsewhere(showSaved);

  return {
    show(shown, shownEntry) {
      [address, entry] = [shown, shownEntry];
      const isJudgedHere = address.language === "javascript";
      showStatement(entry);
      showLanguage(address.language);
      for (const id of ["run", "stop", "ladder"]) byId(id).hidden = !isJudgedHere;
      byId("not-judged-here").hidden = isJudgedHere;
      if (kit?.problem !== address.problem || kit.language !== address.language) load();
      else showCommand(kit, address.seed);
    },
    leave() {
      loading.cancel();
      // Unlike `tell`, this does not scroll the page from under the view that comes next.
      if (byId("results").ariaBusy === "true") byId("code-verdict").append(stoppedNotice());
      running.cancel();
    },
  };
}
