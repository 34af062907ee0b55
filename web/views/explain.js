export { explainView } from "./explain/index.js";
