import js from "@eslint/js";
import globals from "globals";

const PARSES_HTML = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  // A driver is whole only when joined, so scripts/lint-programs passes it in that form.
  { ignores: ["build*/", "exercises/programs/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
  // Learners' code is a script, which declares its function with `var`, as LeetCode does.
  {
    files: ["build/joined/**/*.js", "tests/exercises/pasted/*.js"],
    languageOptions: { sourceType: "commonjs", globals: { Solution: "readonly" } },
    rules: {
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-unused-vars": ["error", { args: "none" }],
      "no-var": "off",
    },
  },
  // The page's tests pass functions to the browser to run there.
  { files: ["web/**/*.js", "tests/page/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/**/*.js"],
    rules: {
      "max-lines": ["error", 300],
      "no-console": "error",
      "no-shadow": "error",
      "no-restricted-properties": [
        "error",
        ...PARSES_HTML.map((property) => ({ property, message: "Build elements with dom.js." })),
      ],
    },
  },
];
