// @ts-check
/** Setting up a pasted board, and what the fields beside it then say. */
import { begin } from "../state/state.js";

/** @typedef {import("../state/state.js").State<string>} State */

/**
 * Starts a game on a pasted board, unless it has been started and not yet played.
 *
 * @param {State} state
 * @param {string | undefined} board
 */
export function setUp(state, board) {
  const { start, steps } = state.work;
  return board && (board !== start || steps.length > 0) ? begin(state, board) : state;
}

/**
 * @param {State} state
 * @param {{boards: string[], fault: string | null}} pasted
 * @param {number} asked the case that was last asked for, which wins among equal boards
 * @returns {{number: number | null, note: string}} the case that is on the board, if any is
 */
export function caseOnBoard({ work }, { boards, fault }, asked) {
  const index = boards[asked - 1] === work.start ? asked - 1 : boards.indexOf(work.start);
  const name = boards.length > 1 ? `Case ${index + 1} of ${boards.length}` : "Your board";
  const done = index >= 0 && work.steps.length === 0 ? `${name} is set up.` : "";
  return { number: index < 0 ? null : index + 1, note: fault ?? done };
}
