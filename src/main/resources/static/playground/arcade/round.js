// @ts-check
/**
 * A round of the arcade, and the one thing that the page decides in it: when an enemy appears. That
 * follows from the seed, as do the service's choices, so the same moves always give the same round.
 */
import { CLIMB_LEFT, CLIMB_RIGHT, FALL, MAX_ENEMIES } from "../qbert/enemies.js";
import { readStart } from "../qbert/link.js";
import { ARCADE_ROWS, has } from "../qbert/puzzle.js";
import { key } from "../qbert/questions.js";
import { whereabouts } from "../qbert/threats.js";

/** @import { Enemy } from "../qbert/enemies.js" */
/** @import { Puzzle } from "../qbert/puzzle.js" */

/**
 * @typedef {object} Round
 * @property {Puzzle} start
 * @property {string} seed
 * @property {string} arrivals a key of {@link ARRIVALS}
 */

/** @type {ReadonlyMap<string, number[]>} the pace that arriving enemies repeat; none arrive without one */
export const ARRIVALS = new Map([
  ["calm", [2]],
  ["brisk", [2, 1]],
  ["none", []],
]);

const FIRST_ARRIVAL = 2;
const TURNS_BETWEEN = { least: 6, most: 10 };
/** An enemy is shown above its first cube for this many turns, so that the player can leave. */
const WARNING_TURNS = 3;
const OFF_THE_BOARD = { row: -1, col: 0 };

export function newSeed() {
  return Math.random().toString(36).slice(2, 8);
}

/**
 * The arcade's own pyramid, with a disc on each side at a height that the seed gives.
 *
 * @param {string} seed
 * @param {import("../state/link.js").Fields} rule a link's `rule` or `level`
 */
export function arcadePyramid(seed, rule) {
  const discs = ["L", "R"].map((side) => side + (2 + draw(seed, side, ARCADE_ROWS - 2)));
  return readStart({ ...rule, discs: discs.join("."), mayWait: "true" });
}

/** @param {Round} round */
export function isOnArcadePyramid({ start, seed }) {
  return key(start) === key(arcadePyramid(seed, { rule: start.rule }));
}

/**
 * A key that is equal for two rounds if the same moves give the same game in both.
 *
 * @param {Round} round
 */
export function roundKey({ start, seed, arrivals }) {
  return JSON.stringify([seed, arrivals, key(start)]);
}

/**
 * Adds the enemy that is due after `turn` turns, if there is one. It takes the index of one that
 * has gone, so that the others keep theirs.
 *
 * @param {Round} round
 * @param {number} turn
 * @param {Puzzle} position
 * @returns {Puzzle}
 */
export function withArrival(round, turn, position) {
  const { enemies } = position;
  const gone = enemies.findIndex((enemy) => !whereabouts(position, enemy));
  const index = gone < 0 ? enemies.length : gone;
  const enemy = index < MAX_ENEMIES && isDue(round.seed, turn) && newcomer(round, turn, position);
  return enemy ? { ...position, enemies: enemies.toSpliced(index, 1, enemy) } : position;
}

/**
 * @param {string} seed
 * @param {number} turn
 */
function isDue(seed, turn) {
  const { least, most } = TURNS_BETWEEN;
  let due = FIRST_ARRIVAL;
  while (due < turn) {
    due += least + draw(seed, `gap ${due}`, most - least + 1);
  }
  return due === turn;
}

/**
 * An egg if there is no egg or snake. Otherwise a ball three times in five, and else a climber.
 *
 * @param {Round} round
 * @param {number} turn
 * @param {Puzzle} position
 * @returns {Enemy | null} null if no enemies arrive in this round, or its first cube is missing
 */
function newcomer({ seed, arrivals }, turn, position) {
  const cycle = ARRIVALS.get(arrivals) ?? [];
  const egg = !position.enemies.some(
    (each) => each.kind === "snake" && whereabouts(position, each),
  );
  const onTheRight = draw(seed, `side ${turn}`, 2) === 1;
  const falls = egg || draw(seed, `kind ${turn}`, 5) < 3;
  const row = falls ? 1 : position.colours.length - 1;
  const entry = { row, col: onTheRight ? row : 0 };
  if (cycle.length === 0 || !has(position, entry)) {
    return null;
  }
  return {
    kind: egg ? "snake" : "ball",
    path: [OFF_THE_BOARD, entry],
    pace: [WARNING_TURNS, ...cycle],
    paceCycle: cycle.length,
    wander: falls ? FALL : onTheRight ? CLIMB_LEFT : CLIMB_RIGHT,
  };
}

/**
 * A number from 0 to `choices` - 1 that depends only on the seed and the question. It is an FNV-1a
 * hash, stirred once more so that questions which differ in their last letter get unrelated answers.
 *
 * @param {string} seed
 * @param {string} question
 * @param {number} choices
 */
function draw(seed, question, choices) {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(`${seed} ${question}`)) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  const stirred = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b) >>> 0;
  return Math.floor((stirred / 2 ** 32) * choices);
}
