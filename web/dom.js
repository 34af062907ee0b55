// Elements are built with these and never from HTML strings, so text always stays text.

/** @typedef {Record<string, string | number | undefined>} Attributes */

/**
 * Sets each attribute, or removes it if undefined.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @param {() => void} listener It is not called while `setAvailable` has the element off.
 */
export function onPress(element, listener) {
  element.addEventListener("click", () => element.ariaDisabled === "true" || listener());
}

/**
 * @param {string} label
 * @param {() => void} listener
 * @param {Attributes} [attributes]
 */
export function button(label, listener, attributes = {}) {
  const element = html("button", { type: "button", class: "button", ...attributes }, label);
  onPress(element, listener);
  return element;
}

/**
 * An element of the document.
 * @param {string} id
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the document has no #${id}`);
  return element;
}

/**
 * The same, where its kind matters.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byIdAs(id, kind) {
  const element = byId(id);
  if (!(element instanceof kind)) throw new Error(`#${id} is no ${kind.name}`);
  return element;
}

/**
 * @param {string} id
 * @param {() => void} listener
 */
export function onClick(id, listener) {
  onPress(byId(id), listener);
}

/**
 * @param {string} id
 * @param {() => void} listener
 */
export function onSubmit(id, listener) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {Element} element
 * @param {boolean} available
 */
export function setAvailable(element, available) {
  element.setAttribute("aria-disabled", String(!available));
}
