// @ts-check
/** One turn, as the service plays it: the hopper hops, its cube turns, and the enemies move. */
import { distanceToHopper } from "./distances.js";
import { chasing, shortPace } from "./enemies.js";
import {
  catcher,
  discRidden,
  HOPS,
  has,
  landingOf,
  mark,
  neighbours,
  RULES,
  same,
  solved,
  withMark,
} from "./puzzle.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */

/** How many hops ahead a snake's move is worked out. Further off, it may go to any neighbour. */
const FORESIGHT = 4;

/**
 * A hop that is caught is still made, so that it can be seen. No hop follows it.
 *
 * @param {Puzzle} puzzle
 * @param {string} step
 * @returns {Puzzle | null} what is left after the hop, or null if it cannot be made
 */
export function hop(puzzle, step) {
  const to = landingOf(puzzle, step);
  const ambushed = puzzle.avoid.some(({ hop, cube }) => hop === 0 && same(cube, to));
  if (!HOPS.has(step) || !has(puzzle, to) || ambushed || catcher(puzzle)) {
    return null;
  }
  const ridden = discRidden(puzzle, step);
  const landed = {
    ...puzzle,
    start: to,
    discs: puzzle.discs.filter((disc) => disc !== ridden),
    avoid: puzzle.avoid.flatMap(({ hop, cube }) => (hop > 0 ? [{ hop: hop - 1, cube }] : [])),
    enemies: puzzle.enemies.map((enemy) =>
      ridden && lured(puzzle, enemy) ? { ...enemy, path: [] } : enemy,
    ),
  };
  if (catcher(landed)) {
    return landed;
  }
  const colour = RULES.get(puzzle.rule)?.charAt(Number(mark(puzzle.colours, to))) ?? "";
  const turned = { ...landed, colours: withMark(puzzle.colours, to, colour) };
  return solved(turned)
    ? turned
    : { ...turned, enemies: turned.enemies.map((enemy) => moved(turned, enemy)) };
}

/**
 * The cubes that an enemy's next move may end on. A snake's depends on where the hopper goes,
 * even into another enemy's way.
 *
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Cube[]}
 */
export function nextCubes(puzzle, index) {
  const enemy = puzzle.enemies[index];
  const [from] = enemy?.path ?? [];
  if (!enemy || !from || catcher(puzzle) || solved(puzzle)) {
    return [];
  }
  if (!chasing(enemy)) {
    return onward(enemy)
      .slice(0, 1)
      .filter((cube) => has(puzzle, cube));
  }
  const [wait = 1] = enemy.pace;
  if (wait > FORESIGHT) {
    return neighbours(puzzle, from);
  }
  let futures = [{ ...puzzle, enemies: [enemy] }];
  for (let hops = 0; hops < wait; hops++) {
    futures = futures.flatMap((each) => [...HOPS.keys()].flatMap((step) => hop(each, step) ?? []));
  }
  return neighbours(puzzle, from).filter((cube) =>
    futures.some(({ enemies }) => same(enemies[0]?.path[0], cube)),
  );
}

/**
 * A snake beside the hopper follows it off a disc.
 *
 * @param {Puzzle} puzzle before the ride
 * @param {Enemy} enemy
 */
function lured(puzzle, enemy) {
  return chasing(enemy) && neighbours(puzzle, puzzle.start).some((c) => same(enemy.path[0], c));
}

/**
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {Enemy}
 */
function moved(puzzle, enemy) {
  const [from] = enemy.path;
  const [wait = 1, ...rest] = enemy.pace;
  const later = rest.length > 0 ? rest : [wait];
  if (wait > 1) {
    return { ...enemy, pace: shortPace([wait - 1, ...later]) };
  }
  const path = from && chasing(enemy) ? [chase(puzzle, from)] : onward(enemy);
  return { ...enemy, path, pace: later };
}

/** @param {Enemy} enemy */
function onward({ kind, path }) {
  return [...path.slice(1), ...(kind === "guard" ? path.slice(0, 1) : [])];
}

/**
 * The first neighbour that begins a shortest way to the hopper.
 *
 * @param {Puzzle} puzzle
 * @param {Cube} from where a snake stays if there is no way
 */
function chase(puzzle, from) {
  const distance = distanceToHopper(puzzle);
  const choices = neighbours(puzzle, from).filter((cube) => distance(cube) >= 0);
  return choices.toSorted((a, b) => distance(a) - distance(b))[0] ?? from;
}
