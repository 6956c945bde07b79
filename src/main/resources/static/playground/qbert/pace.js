// @ts-check
/** When an enemy moves. */

/**
 * @typedef {object} Timing
 * @property {number[]} pace the turns before each of its moves
 * @property {number} paceCycle how many numbers at the end of the pace repeat for ever
 */

const MAX_NUMBERS = 200;
const MAX_PAUSE = 1000;
export const PACE_FORM = `up to ${MAX_NUMBERS} whole numbers from 1 to ${MAX_PAUSE}`;

/** @param {number[]} pace */
export function longestCycle(pace) {
  return Math.min(pace.length, MAX_NUMBERS - 1);
}

/**
 * @param {string} text such as "3 2" or "3.2"
 * @returns {number[] | null} null unless it has the {@link PACE_FORM}
 */
export function readPace(text) {
  const words = text.normalize("NFKC").match(/[^\s.,;[\]]+/g) ?? [];
  const fits = (/** @type {string} */ word) =>
    /^\d+$/.test(word) && +word >= 1 && +word <= MAX_PAUSE;
  return words.length > 0 && words.length <= MAX_NUMBERS && words.every(fits)
    ? words.map(Number)
    : null;
}

/**
 * The shortest way to write a timing, so that equal timings look equal.
 *
 * @param {Timing} timing
 * @returns {Timing}
 */
export function shortest({ pace, paceCycle }) {
  const cycle = period(pace.slice(-paceCycle), (a, b) => a === b);
  // Numbers at the end are dropped as long as they repeat the one a cycle earlier.
  const needed = pace.findLastIndex((turns, i) => i >= cycle && turns !== pace[i - cycle]);
  return { pace: pace.slice(0, Math.max(cycle, needed + 1)), paceCycle: cycle };
}

/**
 * The length of the shortest beginning of a list that gives the whole list when it is repeated.
 *
 * @type {<T>(list: T[], equal: (a: T | undefined, b: T) => boolean) => number}
 */
export const period = (list, equal) => {
  const repeats = (/** @type {number} */ length) =>
    list.length % length === 0 && list.every((item, i) => equal(list[i % length], item));
  return list.findIndex((_, i) => repeats(i + 1)) + 1;
};

/**
 * The timing one turn later. The enemy moves in that turn if its pace began with 1.
 *
 * @param {Timing} timing
 * @returns {Timing}
 */
export function tick({ pace, paceCycle }) {
  const [turns = 1, ...rest] = pace;
  const later = rest.length < paceCycle ? [...rest, turns] : rest;
  return shortest({ pace: turns > 1 ? [turns - 1, ...later] : later, paceCycle });
}

/**
 * How many turns an enemy takes to make `moves` moves.
 *
 * @param {Timing} timing
 * @param {number} moves
 */
export function turnsFor({ pace, paceCycle }, moves) {
  const cycle = pace.slice(-paceCycle);
  let turns = 0;
  for (let move = 0; move < moves; move++) {
    turns += pace[move] ?? cycle[(move - pace.length) % paceCycle] ?? 1;
  }
  return turns;
}
