// @ts-check
/** What an enemy is, and what it is called. */

/** @import { Cube } from "./puzzle.js" */

/**
 * @typedef {object} Enemy
 * @property {Cube[]} path its present place first; empty once it has gone, so that it keeps its index
 * @property {string} kind a key of {@link KINDS}
 * @property {number[]} pace the hops before each of its moves; the last repeats
 */

export const MAX_ENEMIES = 8;
export const MAX_PATH = 200;
const MAX_PAUSE = 1000;
export const PACE_FORM = `up to ${MAX_PATH} whole numbers from 1 to ${MAX_PAUSE}`;

/** @type {ReadonlyMap<string, string>} what each does at the end of its path, in the service's word */
export const KINDS = new Map([
  ["ball", "LEAVE"],
  ["guard", "REPEAT"],
  ["snake", "CHASE"],
]);

/** @param {Enemy} enemy */
export function chasing({ kind, path }) {
  return kind === "snake" && path.length === 1;
}

/** @param {Enemy} enemy a snake is an egg until the end of its path */
export function figureOf({ kind, path }) {
  return kind === "snake" && path.length > 1 ? "egg" : kind;
}

/**
 * Enemies of one kind are told apart by a letter, since the numbers on the pyramid count hops.
 *
 * @param {Enemy[]} enemies
 * @param {Enemy} enemy
 * @returns {string} empty if it is the only one
 */
export function letterOf(enemies, enemy) {
  const alike = enemies.filter(({ kind }) => kind === enemy.kind);
  return alike.length > 1 ? "ABCDEFGH".charAt(alike.indexOf(enemy)) : "";
}

/**
 * @param {Enemy[]} enemies
 * @param {Enemy} enemy
 * @returns {string} such as "the egg" or "ball B"
 */
export function enemyName(enemies, enemy) {
  const letter = letterOf(enemies, enemy);
  return letter ? `${figureOf(enemy)} ${letter}` : `the ${figureOf(enemy)}`;
}

/**
 * Drops what the repeating last number says anyway, so that equal paces look equal.
 *
 * @param {number[]} pace
 */
export function shortPace(pace) {
  return pace.slice(0, pace.findLastIndex((hops) => hops !== pace.at(-1)) + 2);
}

/**
 * @param {string[]} words
 * @returns {number[] | null} null unless they have the {@link PACE_FORM}
 */
export function readPace(words) {
  const fits = (/** @type {string} */ word) =>
    /^\d+$/.test(word) && +word >= 1 && +word <= MAX_PAUSE;
  return words.length > 0 && words.length <= MAX_PATH && words.every(fits)
    ? shortPace(words.map(Number))
    : null;
}
