// @ts-check
/** A turn in words, for the puzzles and the arcade alike. */
import { count } from "../words.js";
import { enemyName } from "./enemies.js";
import { catcher, cubesLeft, HOPS, nameOf, solved, WAIT } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

/**
 * @param {string} step
 * @param {Puzzle} after
 */
export function describe(step, after) {
  return `${moveMade(step, after)}${rest(after)}.`;
}

/**
 * @param {string} step
 * @param {Puzzle} after
 * @returns {string} such as "Waited on row 1, col 0"
 */
export function moveMade(step, after) {
  const done = step === WAIT ? "Waited on" : `Hopped ${HOPS.get(step)?.name} to`;
  return `${done} ${nameOf(after.start)}`;
}

/**
 * How to play, for a player who has not begun.
 *
 * @param {Puzzle} puzzle
 */
export function howToMove({ mayWait }) {
  return `Tap a neighbouring cube, or hop with Q, E, A and D.${mayWait ? " S waits." : ""}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {string | null} such as "Caught by the egg"
 */
export function caughtBy(puzzle) {
  const enemy = catcher(puzzle);
  return enemy ? `Caught by ${enemyName(puzzle, enemy)}` : null;
}

/** @param {string} step a hop into thin air */
export function nowhere(step) {
  return `There is nothing to land on ${HOPS.get(step)?.name}.`;
}

/**
 * The answer to a tap on a cube that is no move away.
 *
 * @param {Puzzle} puzzle
 */
export function tooFar({ start, mayWait }) {
  const wait = mayWait ? ", or its own cube to wait" : "";
  return `Tap a cube next to the hopper, at ${nameOf(start)}${wait}.`;
}

/** @param {Puzzle} puzzle */
function rest(puzzle) {
  if (catcher(puzzle)) {
    return `. ${caughtBy(puzzle)}`;
  }
  if (cubesLeft(puzzle) > 0) {
    return `; ${count(cubesLeft(puzzle), "cube")} to go`;
  }
  return puzzle.end && !solved(puzzle) ? `; now end on ${nameOf(puzzle.end)}` : "";
}
