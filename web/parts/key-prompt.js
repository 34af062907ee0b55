// Asks for a key when the API wants one. The key stays in memory and goes only to the API.
import { button, html, onSubmit } from "../dom.js";
import { setFieldError } from "./notice.js";

/**
 * @param {HTMLInputElement} input
 * @param {() => void} decline
 */
function keyDialog(input, decline) {
  const form = html(
    "form",
    { id: "key-form", class: "panel", novalidate: "" },
    html("h2", { id: "key-title" }, "This needs a key"),
    html("p", {}, "Ask whoever runs this server. The page keeps it until you reload or leave."),
    html(
      "div",
      { class: "field" },
      html("label", { for: "key" }, "API key"),
      input,
      html("p", { id: "key-error", class: "error", role: "alert" }),
    ),
    html(
      "div",
      { class: "row fill" },
      html("button", { class: "button primary" }, "Use this key"),
      button("Not now", decline),
    ),
  );
  return html("dialog", { "aria-labelledby": "key-title" }, form);
}

/** @param {import("../api.js").Api} api */
export function promptForKeys(api) {
  const input = html("input", { id: "key", type: "password", autocomplete: "off" });
  input.setAttribute("aria-describedby", "key-error");
  const dialog = document.body.appendChild(keyDialog(input, () => close(false)));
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
  dialog.addEventListener("cancel", () => settle(false));

  api.onUnauthorized = (signal) =>
    new Promise((resolve) => {
      settle(false);
      settle = resolve;
      signal?.addEventListener("abort", () => settle === resolve && close(false));
      setFieldError(input, api.key ? "The server did not accept that key" : undefined);
      input.value = "";
      // A dialog gives the focus back to whatever had it, so something must.
      if (document.activeElement === document.body) {
        document.querySelector("main")?.focus({ preventScroll: true });
      }
      dialog.showModal();
    });
}
