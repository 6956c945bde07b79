// @ts-check
/** What an enemy is, and what it is called. */
import { HOPS, has } from "./puzzle.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} Way
 * @property {Cube[]} path its present place first; empty once it has gone, so that it keeps its index
 * @property {string} kind a key of {@link KINDS}
 * @property {string[]} wander keys of {@link DRIFTS}, among which it chooses after its path
 */

/** @typedef {Way & import("./pace.js").Timing} Enemy */

export const MAX_ENEMIES = 8;
export const MAX_PATH = 200;
export const MAX_WANDER = 8;

/** @type {ReadonlyMap<string, string>} what each does in the end, in the service's word */
export const KINDS = new Map([
  ["ball", "LEAVE"],
  ["guard", "REPEAT"],
  ["snake", "CHASE"],
]);

/** @type {ReadonlyMap<string, {down: number, right: number}>} the moves of a wanderer */
export const DRIFTS = new Map([
  ...HOPS,
  ["L", { name: "left", down: 0, right: -1 }],
  ["R", { name: "right", down: 0, right: 1 }],
]);

/** The ways in which the arcade's enemies wander. */
export const FALL = ["DL", "DR"];
export const CLIMB_LEFT = ["L", "UL"];
export const CLIMB_RIGHT = ["R", "UR"];

/**
 * The cubes to which an enemy may wander from the last place of its path.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {Cube[]}
 */
export function wanderings(puzzle, { path, wander }) {
  const last = path.at(-1);
  return [...DRIFTS]
    .flatMap(([word, { down, right }]) =>
      last && wander.includes(word) ? [{ row: last.row + down, col: last.col + right }] : [],
    )
    .filter((cube) => has(puzzle, cube));
}

/**
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 */
export function chasing(puzzle, enemy) {
  const { kind, path } = enemy;
  return kind === "snake" && path.length === 1 && wanderings(puzzle, enemy).length === 0;
}

/**
 * What an enemy looks like. A snake is an egg until it chases, and a ball that wanders but never
 * downwards is a climber.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 */
export function figureOf(puzzle, enemy) {
  const { kind, wander } = enemy;
  if (kind === "snake") {
    return chasing(puzzle, enemy) ? "snake" : "egg";
  }
  return wander.length > 0 && !wander.some((word) => FALL.includes(word)) ? "climber" : kind;
}

/**
 * Enemies of one kind are told apart by a letter, since the numbers on the pyramid count turns.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {string} empty if it is the only one
 */
export function letterOf({ enemies }, enemy) {
  const alike = enemies.filter(({ kind }) => kind === enemy.kind);
  return alike.length > 1 ? "ABCDEFGH".charAt(alike.indexOf(enemy)) : "";
}

/**
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {string} such as "the egg" or "ball B"
 */
export function enemyName(puzzle, enemy) {
  const [figure, letter] = [figureOf(puzzle, enemy), letterOf(puzzle, enemy)];
  return letter ? `${figure} ${letter}` : `the ${figure}`;
}

/**
 * Whether an enemy chooses at random, so that only the service can play a turn.
 *
 * @param {Puzzle} puzzle
 */
export function hasChance({ enemies }) {
  return enemies.some(({ wander }) => wander.length > 0);
}
