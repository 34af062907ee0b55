// Says that the page is waiting for the server, whichever part of it made the call.
import { html } from "../dom.js";
import { counted } from "../words.js";

/** @param {import("../api.js").Api} api */
export function showWaits(api) {
  const status = html("div", { id: "pending", class: "pending", role: "status" });
  document.querySelector("main")?.append(status);
  /** @type {Map<Promise<unknown>, Element>} */
  const waits = new Map();
  const render = () => status.replaceChildren(...[...waits.values()].slice(-1));

  api.onWait = async (wait, seconds) => {
    const words = seconds
      ? `The server is busy. Trying again in ${counted(seconds, "second")}`
      : "Waiting for the server";
    // To hear of every call would be noise, and `aria-busy` tells of those.
    waits.set(wait, html("p", { class: "row busy", "aria-hidden": String(!seconds) }, words));
    render();
    await Promise.allSettled([wait]);
    waits.delete(wait);
    render();
  };
}
