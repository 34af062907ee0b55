// Tells the visitor if the page cannot work in their browser. This is a plain script in old syntax,
// so that it runs where the modules do not. Of all that the page uses, these came last.
if (
  !(window.CSS && CSS.supports("color", "light-dark(red, red)")) ||
  !(window.AbortSignal && AbortSignal.any)
) {
  const warning = document.createElement("p");
  warning.className = "too-old";
  warning.setAttribute("role", "alert");
  warning.textContent =
    "This browser is too old for this page. " +
    "It needs Chrome or Edge 123, Firefox 124, Safari 17.5, or a later one.";
  document.body.insertBefore(warning, document.body.firstChild);
}
