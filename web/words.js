/**
 * "1 flip", "1,200 flips".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Keeps a cell such as [2, 3] on one line.
 * @param {string} text
 */
export function unbroken(text) {
  return text.replace(/(\[\d+,) (?=\d+\])/g, "$1\u00a0");
}

/**
 * The API's errors are clauses. One that opens with the name of a field keeps its small letter.
 * @param {string} clause
 */
export function sentence(clause) {
  const opened = /^(x\b|\w+\[)/.test(clause)
    ? clause
    : clause.replace(/^./, (c) => c.toUpperCase());
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}
