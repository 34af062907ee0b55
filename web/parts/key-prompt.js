// Asks for a key when the API wants one. The key stays in memory and goes only to the API.
import { byId, byIdAs, onClick, onSubmit } from "../dom.js";
import { setFieldError } from "./notice.js";

/** @param {import("../api.js").Api} api */
export function promptForKeys(api) {
  const dialog = byIdAs("key-dialog", HTMLDialogElement);
  const input = byIdAs("key", HTMLInputElement);
  /** @type {(accepted: boolean) => void} */
  let settle = () => {};

  /** @param {boolean} accepted */
  function close(accepted) {
    dialog.close();
    settle(accepted);
  }

  onSubmit("key-form", () => {
    const key = input.value.trim();
    if (/^[ -~]+$/.test(key)) {
      api.key = key;
      close(true);
    } else {
      setFieldError(input, "Enter a key, in plain letters, digits and punctuation");
    }
  });
  onClick("key-cancel", () => close(false));
  dialog.addEventListener("cancel", () => settle(false));

  api.onUnauthorized = (refusal, signal) =>
    new Promise((resolve) => {
      settle(false);
      settle = resolve;
      signal?.addEventListener("abort", () => settle === resolve && close(false));
      byId("key-reason").textContent = refusal.message;
      setFieldError(input, api.key ? "The server did not accept that key" : undefined);
      input.value = "";
      dialog.showModal();
    });
}
