// @ts-check
/** Where each enemy may next land on a cube, and when. This only informs the drawing. */
import { chasing, wanderings } from "./enemies.js";
import { turnsFor } from "./pace.js";
import { catcher, has, neighbours, solved } from "./puzzle.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */

/** @typedef {{enemy: Enemy, cube: Cube, turns: number}} Threat `turns` is 1 for the coming turn */

/**
 * @param {Puzzle} puzzle
 * @returns {Threat[]}
 */
export function threatsIn(puzzle) {
  const over = catcher(puzzle) || solved(puzzle);
  return over ? [] : puzzle.enemies.flatMap((enemy) => nextLandings(puzzle, enemy));
}

/**
 * The cubes on which an enemy may land first. Any places without a cube that come before them on
 * its path only add to the wait. A snake may land on any of its neighbours.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {Threat[]}
 */
export function nextLandings(puzzle, enemy) {
  const { kind, path } = enemy;
  const ahead = [...path.slice(1), ...(kind === "guard" ? path.slice(0, 1) : [])];
  const skipped = ahead.findIndex((place) => has(puzzle, place));
  const [next, last] = [ahead[skipped], path.at(-1)];
  if (next) {
    return [{ enemy, cube: next, turns: turnsFor(enemy, skipped + 1) }];
  }
  const cubes =
    last && chasing(puzzle, enemy) ? neighbours(puzzle, last) : wanderings(puzzle, enemy);
  return cubes.map((cube) => ({ enemy, cube, turns: turnsFor(enemy, path.length) }));
}

/**
 * The cube at which an enemy is shown: its own, or the one that it waits to drop onto.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {{cube: Cube, waiting: boolean} | null} null if it will never be on the board again
 */
export function whereabouts(puzzle, enemy) {
  const [place] = enemy.path;
  if (place && has(puzzle, place)) {
    return { cube: place, waiting: false };
  }
  const [landing] = nextLandings(puzzle, enemy);
  return landing ? { cube: landing.cube, waiting: true } : null;
}
