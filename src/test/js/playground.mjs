/** The modules under test, which need no document. */

export { refusal } from "../../main/resources/static/playground/api.js";
export { Arcade } from "../../main/resources/static/playground/arcade/session.js";
export * from "../../main/resources/static/playground/hdu/cases.js";
export { game as hdu } from "../../main/resources/static/playground/hdu/game.js";
export { readBoards } from "../../main/resources/static/playground/hdu/paste.js";
export { Problem } from "../../main/resources/static/playground/problem.js";
export * from "../../main/resources/static/playground/qbert/edits.js";
export * from "../../main/resources/static/playground/qbert/enemy-edits.js";
export * from "../../main/resources/static/playground/qbert/explain.js";
export { game as qbert } from "../../main/resources/static/playground/qbert/game.js";
export * from "../../main/resources/static/playground/qbert/marks.js";
export * from "../../main/resources/static/playground/qbert/pace.js";
export * from "../../main/resources/static/playground/qbert/request.js";
export { exactThreats } from "../../main/resources/static/playground/qbert/turn.js";
export * from "../../main/resources/static/playground/state/known.js";
export * from "../../main/resources/static/playground/state/link.js";
export * from "../../main/resources/static/playground/state/session.js";
export * from "../../main/resources/static/playground/state/state.js";
export * from "../../main/resources/static/playground/state/study.js";
export * from "../../main/resources/static/playground/state/work.js";
export * from "../../main/resources/static/playground/view/notes.js";
export * from "../../main/resources/static/playground/view/score.js";
export * from "../../main/resources/static/playground/view/study.js";
export * from "../../main/resources/static/playground/view/verdict.js";
export { largeNumber } from "../../main/resources/static/playground/words.js";
export * as arcade from "./arcade.mjs";
