// @ts-check
/** What a player has made: a puzzle and the steps from it. Undo restores it; a link holds it. */

/** @import { Game, Options } from "./game.js" */

/**
 * @template P
 * @typedef {object} Parts
 * @property {P} start
 * @property {P} draft the start, with whatever a smaller size or a simpler rule hides for now
 * @property {Options} options
 * @property {string | null} day the date whose puzzle this is said to be
 * @property {readonly string[]} own the player's steps, kept while a solution is shown
 * @property {{from: number, steps: readonly string[]} | null} solution a timeline shown in their
 *     place, whose steps are the service's from the index `from` on
 * @property {number} cursor how many steps of the timeline have been taken
 */

/**
 * The parts and their timeline: its steps, and the position before each and after the last.
 *
 * @template P
 * @typedef {Parts<P> & {steps: readonly string[], positions: readonly P[]}} Work
 */

/**
 * Lays out the timeline, as far as its steps are legal.
 *
 * @template P
 * @param {Game<P>} game
 * @param {Parts<P>} parts
 * @returns {Work<P>}
 */
export function layOut(game, parts) {
  const steps = parts.solution?.steps ?? parts.own;
  const positions = [parts.start];
  /** @type {P | null} */
  let position = parts.start;
  for (const step of steps) {
    position = game.apply(position, step);
    if (position === null) {
      break;
    }
    positions.push(position);
  }
  const legal = positions.length - 1;
  return {
    ...parts,
    steps: steps.slice(0, legal),
    positions,
    cursor: Math.min(parts.cursor, legal),
  };
}

/**
 * @template P
 * @param {P} start
 * @param {Options} options
 * @returns {Parts<P>}
 */
export function unplayed(start, options) {
  return { start, draft: start, options, day: null, own: [], solution: null, cursor: 0 };
}

/**
 * @template P
 * @param {Work<P>} work
 * @param {number} cursor by default, that of the position on screen
 */
export function positionAt(work, cursor = work.cursor) {
  const position = work.positions[cursor];
  if (position === undefined) {
    throw new RangeError(`there is no position after ${cursor} steps`);
  }
  return position;
}

/**
 * The player's own steps, as far as they are legal since the latest edit.
 *
 * @template P
 * @param {Game<P>} game
 * @param {Work<P>} work
 */
export function ownSteps(game, work) {
  return beginsWith(work.steps, work.own)
    ? work.own
    : layOut(game, { ...work, solution: null }).steps;
}

/**
 * @param {readonly string[]} steps
 * @param {readonly string[]} first
 */
export function beginsWith(steps, first) {
  return first.every((step, i) => step === steps[i]);
}

/**
 * @param {readonly string[]} a
 * @param {readonly string[]} b
 */
export function sameSteps(a, b) {
  return a.length === b.length && beginsWith(a, b);
}
