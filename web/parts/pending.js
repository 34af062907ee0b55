// Says that the page is waiting for the server, whichever part of it made the call.
import { html } from "../dom.js";
import { counted } from "../words.js";

/** @param {import("../api.js").Api} api */
export function showWaits(api) {
  const status = html("div", { id: "pending", class: "pending", role: "status" });
  document.querySelector("main")?.append(status);
  /** @type {Map<Promise<unknown>, string>} */
  const waits = new Map();

  function render() {
    const words = [...waits.values()].at(-1);
    status.replaceChildren(...(words ? [html("p", { class: "row busy" }, words)] : []));
  }

  api.onWait = async (wait, seconds) => {
    waits.set(
      wait,
      seconds
        ? `The server is busy. Trying again in ${counted(seconds, "second")}`
        : "Waiting for the server",
    );
    render();
    await Promise.allSettled([wait]);
    waits.delete(wait);
    render();
  };
}
