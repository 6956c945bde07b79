// @ts-check
/**
 * One turn of a puzzle, as the service plays it: the hopper hops, its cube turns, and the enemies
 * move. Turns that involve chance are played by the service alone, in the arcade.
 */
import { distanceToHopper } from "./distances.js";
import { chasing, hasChance } from "./enemies.js";
import { tick } from "./pace.js";
import {
  catcher,
  discRidden,
  has,
  landingOf,
  mark,
  movesOf,
  neighbours,
  RULES,
  same,
  solved,
  WAIT,
  withMark,
} from "./puzzle.js";
import { threatsIn } from "./threats.js";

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
  const possible = movesOf(puzzle).includes(step) && has(puzzle, to) && !ambushed;
  if (!possible || catcher(puzzle) || hasChance(puzzle)) {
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
  const turned =
    step === WAIT ? landed : { ...landed, colours: withMark(puzzle.colours, to, colour) };
  return solved(turned)
    ? turned
    : { ...turned, enemies: turned.enemies.map((enemy) => moved(turned, enemy)) };
}

/**
 * The threats, without the cubes that a snake will not move to wherever the hopper goes, even into
 * another enemy's way.
 *
 * @param {Puzzle} puzzle
 */
export function exactThreats(puzzle) {
  const threats = threatsIn(puzzle);
  return puzzle.enemies.flatMap((enemy) => {
    const own = threats.filter((threat) => threat.enemy === enemy);
    const [turns = 1] = enemy.pace;
    if (!chasing(puzzle, enemy) || turns > FORESIGHT) {
      return own;
    }
    // A snake that has begun to chase wanders no more.
    let futures = [{ ...puzzle, enemies: [{ ...enemy, wander: /** @type {string[]} */ ([]) }] }];
    for (let turn = 0; turn < turns; turn++) {
      futures = futures.flatMap((each) => movesOf(each).flatMap((step) => hop(each, step) ?? []));
    }
    return own.filter(({ cube }) => futures.some(({ enemies }) => same(enemies[0]?.path[0], cube)));
  });
}

/**
 * A snake beside the hopper follows it off a disc.
 *
 * @param {Puzzle} puzzle before the ride
 * @param {Enemy} enemy
 */
function lured(puzzle, enemy) {
  return (
    chasing(puzzle, enemy) && neighbours(puzzle, puzzle.start).some((c) => same(enemy.path[0], c))
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {Enemy}
 */
function moved(puzzle, enemy) {
  const [from] = enemy.path;
  const later = { ...enemy, ...tick(enemy) };
  if (enemy.pace[0] !== 1 || !from) {
    return later;
  }
  const onward = [...enemy.path.slice(1), ...(enemy.kind === "guard" ? [from] : [])];
  return { ...later, path: chasing(puzzle, enemy) ? [chase(puzzle, from)] : onward };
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
