/**
 * Text as one word of a POSIX shell.
 * @param {string} word
 */
export const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
