/** The arcade's modules that need no document. Their names would clash with the puzzles'. */

export * from "../../main/resources/static/playground/arcade/link.js";
export * from "../../main/resources/static/playground/arcade/round.js";
export * from "../../main/resources/static/playground/arcade/state.js";
export * from "../../main/resources/static/playground/arcade/view.js";
