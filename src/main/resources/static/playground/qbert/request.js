// @ts-check
/** A puzzle as the service's request, and back. */
import { KINDS } from "./enemies.js";
import { period, shortest } from "./pace.js";
import { APEX, ARCADE_ROWS, has, highestColour, MISSING, mark, pyramid, same } from "./puzzle.js";

/** @import { Ambush, Cube, Puzzle } from "./puzzle.js" */

/** @typedef {{side: string, row: number} | {at: Cube}} DiscField */

/** @typedef {{path: Cube[], then?: string, pace?: number[], paceCycle?: number, wander?: string[]}} EnemyField */

/**
 * @typedef {object} Request
 * @property {number} [rows]
 * @property {string} rule
 * @property {string[]} [colours]
 * @property {string[]} [target]
 * @property {Cube} [start]
 * @property {Cube | null} [end]
 * @property {DiscField[]} [discs]
 * @property {Cube} [discsLandOn]
 * @property {Ambush[]} [avoid]
 * @property {EnemyField[]} [enemies]
 * @property {boolean} [mayWait]
 */

/**
 * The size, the rule, and whatever else differs from the service's defaults. Puzzles with the same
 * routes give equal requests.
 *
 * @param {Puzzle} puzzle
 * @returns {Request}
 */
export function positionRequest(puzzle) {
  const { rule, colours, start, end, discs, landing } = puzzle;
  const highest = highestColour(rule);
  const target = pyramid(colours.length, (c) =>
    has(puzzle, c) ? mark(puzzle.target, c) : MISSING,
  );
  const usual = [...target.join("")].every((each) => each === highest || each === MISSING);
  const avoid = puzzle.avoid.toSorted((a, b) => a.hop - b.hop || byPlace(a.cube, b.cube));
  const enemies = puzzle.enemies.filter(({ path }) => path.length > 0).map(enemyField);
  return {
    rows: colours.length,
    rule,
    ...(/[^0]/.test(colours.join("")) && { colours }),
    ...(!usual && { target }),
    ...(!same(start, APEX) && { start }),
    ...(end && { end }),
    ...(discs.length > 0 && { discs: discs.toSorted(byPlace).map(discField) }),
    ...(discs.length > 0 && !same(landing, APEX) && { discsLandOn: landing }),
    ...(avoid.length > 0 && { avoid }),
    ...(enemies.length > 0 && { enemies }),
    ...(puzzle.mayWait && { mayWait: true }),
  };
}

/**
 * @param {Request} request as the service gives it for a job or a new puzzle
 * @returns {Puzzle}
 */
export function puzzleOf({
  rows = ARCADE_ROWS,
  rule,
  colours,
  target = [],
  start,
  end,
  discs,
  discsLandOn,
  avoid,
  enemies,
  mayWait,
}) {
  const height = colours?.length ?? rows;
  return {
    rule,
    colours: colours ?? pyramid(height, () => "0"),
    target: pyramid(height, (cube) => mark(target, cube).replace(".", "") || highestColour(rule)),
    start: bare(start ?? APEX),
    end: end ? bare(end) : null,
    discs: discs?.map(discPlace) ?? [],
    landing: bare(discsLandOn ?? APEX),
    avoid: avoid?.map(({ hop, cube }) => ({ hop, cube: bare(cube) })) ?? [],
    enemies: (enemies ?? []).map(({ path, then, pace, paceCycle, wander }) => ({
      kind: [...KINDS.keys()].find((kind) => KINDS.get(kind) === then) ?? "ball",
      path: path.map(bare),
      ...shortest({ pace: pace ?? [1], paceCycle: paceCycle ?? 1 }),
      wander: wander ?? [],
    })),
    mayWait: mayWait === true,
  };
}

/**
 * A disc beside a row floats one hop up and out from the row's last cube on that side.
 *
 * @param {DiscField} disc
 * @returns {Cube}
 */
export function discPlace(disc) {
  if ("side" in disc && disc.side) {
    return { row: disc.row - 1, col: disc.side === "LEFT" ? -1 : disc.row };
  }
  return bare(/** @type {{at: Cube}} */ (disc).at);
}

/**
 * @param {Cube} at
 * @returns {DiscField}
 */
function discField(at) {
  return at.col < 0 || at.col > at.row
    ? { side: at.col < 0 ? "LEFT" : "RIGHT", row: at.row + 1 }
    : { at };
}

/**
 * The service keeps only one round of a guard's path, and the shortest form of a pace.
 *
 * @param {import("./enemies.js").Enemy} enemy
 * @returns {EnemyField}
 */
function enemyField(enemy) {
  const { kind, path, wander } = enemy;
  const { pace, paceCycle } = shortest(enemy);
  return {
    path: kind === "guard" ? path.slice(0, period(path, same)) : path,
    // biome-ignore lint/suspicious/noThenProperty: the service's name, and never a function
    then: KINDS.get(kind) ?? "LEAVE",
    ...(pace.join() !== "1" && { pace }),
    ...(paceCycle > 1 && { paceCycle }),
    ...(wander.length > 0 && { wander }),
  };
}

/** @param {Cube} cube with the other coordinates that the service adds */
function bare({ row, col }) {
  return { row, col };
}

/** @type {(a: Cube, b: Cube) => number} */
const byPlace = (a, b) => a.row - b.row || a.col - b.col;
