// @ts-check
/** A position of Q*bert, in the service's own terms. turn.js has how one leads to the next. */

/** @import { Enemy } from "./enemies.js" */

/** @typedef {{row: number, col: number}} Cube also a place with no cube, inside or outside */
/** @typedef {{hop: number, cube: Cube}} Ambush that hop, counted from 0, may not land on that cube */

/**
 * @typedef {object} Puzzle
 * @property {string} rule
 * @property {string[]} colours a digit a cube, or "." where it is missing
 * @property {string[]} target a digit a cube, or "?" for any colour
 * @property {Cube} start where the hopper stands
 * @property {Cube | null} end
 * @property {Cube[]} discs the empty places where those not yet ridden float
 * @property {Cube} landing where every ride ends
 * @property {Ambush[]} avoid
 * @property {Enemy[]} enemies
 * @property {boolean} mayWait whether the hopper may stand still for a turn
 */

export const ARCADE_ROWS = 7;
export const MAX_ROWS = 24;
export const MAX_SECONDS = 600;
export const AMBUSH_HOPS = 16;
export const MISSING = ".";
export const ANY = "?";
export const APEX = { row: 0, col: 0 };

/** @type {ReadonlyMap<string, string>} the digit at index c is what a landing turns colour c into */
export const RULES = new Map([
  ["ONCE", "11"],
  ["TWICE", "122"],
  ["TOGGLE", "10"],
  ["TWICE_TOGGLE", "121"],
  ["CYCLE", "120"],
]);

/** @type {ReadonlyMap<string, {name: string, down: number, right: number}>} by notation */
export const HOPS = new Map([
  ["UL", { name: "up left", down: -1, right: -1 }],
  ["UR", { name: "up right", down: -1, right: 0 }],
  ["DL", { name: "down left", down: 1, right: 0 }],
  ["DR", { name: "down right", down: 1, right: 1 }],
]);

/** The notation of a turn in which the hopper stays where it is. */
export const WAIT = "W";

/** @param {Puzzle} puzzle */
export function movesOf({ mayWait }) {
  return [...HOPS.keys(), ...(mayWait ? [WAIT] : [])];
}

/**
 * @param {string} step
 * @returns {string} such as "hop down left"
 */
export function commandFor(step) {
  return step === WAIT ? "wait" : `hop ${HOPS.get(step)?.name}`;
}

/** @param {string} rule */
export function highestColour(rule) {
  return String((RULES.get(rule)?.length ?? 1) - 1);
}

/**
 * @param {number} rows
 * @param {(cube: Cube) => string} markOf
 */
export function pyramid(rows, markOf) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: row + 1 }, (_, col) => markOf({ row, col })).join(""),
  );
}

/**
 * @param {string[]} marks
 * @param {Cube} cube
 * @returns {string} empty outside the pyramid
 */
export function mark(marks, { row, col }) {
  return marks[row]?.charAt(col) ?? "";
}

/**
 * @param {string[]} marks
 * @param {Cube} cube
 * @param {string} value
 */
export function withMark(marks, { row, col }, value) {
  return marks.map((line, i) =>
    i === row ? line.slice(0, col) + value + line.slice(col + 1) : line,
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Cube} cube
 */
export function has(puzzle, cube) {
  return /\d/.test(mark(puzzle.colours, cube));
}

/** @param {Puzzle} puzzle */
export function cubes(puzzle) {
  return puzzle.colours
    .flatMap((line, row) => Array.from(line, (_, col) => ({ row, col })))
    .filter((cube) => has(puzzle, cube));
}

/**
 * @param {Cube | null | undefined} a
 * @param {Cube} b
 */
export function same(a, b) {
  return a?.row === b.row && a.col === b.col;
}

/** @param {Cube} cube */
export function nameOf({ row, col }) {
  return `row ${row}, col ${col}`;
}

/**
 * The place that a step goes into, whatever is there.
 *
 * @param {Cube} from
 * @param {string} step
 */
export function towards({ row, col }, step) {
  const { down = 0, right = 0 } = HOPS.get(step) ?? {};
  return { row: row + down, col: col + right };
}

/**
 * The step that a tap on a place asks for, if there is one.
 *
 * @param {Puzzle} puzzle
 * @param {Cube} place
 */
export function stepInto(puzzle, place) {
  return movesOf(puzzle).find((step) => same(towards(puzzle.start, step), place));
}

/**
 * @param {Puzzle} puzzle
 * @param {Cube} cube
 */
export function neighbours(puzzle, cube) {
  return [...HOPS.keys()].map((step) => towards(cube, step)).filter((next) => has(puzzle, next));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} step
 */
export function discRidden(puzzle, step) {
  return puzzle.discs.find((disc) => same(disc, towards(puzzle.start, step)));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} step
 */
export function landingOf(puzzle, step) {
  return discRidden(puzzle, step) ? puzzle.landing : towards(puzzle.start, step);
}

/**
 * The enemy that has caught the hopper, if one has.
 *
 * @param {Puzzle} puzzle
 */
export function catcher({ enemies, start }) {
  return enemies.find(({ path }) => same(path[0], start));
}

/** @param {Puzzle} puzzle */
export function cubesLeft(puzzle) {
  const target = puzzle.target.join("");
  return [...puzzle.colours.join("")].filter(
    (colour, i) => colour !== MISSING && target[i] !== ANY && target[i] !== colour,
  ).length;
}

/** @param {Puzzle} puzzle */
export function solved(puzzle) {
  const { start, end } = puzzle;
  return cubesLeft(puzzle) === 0 && (end === null || same(end, start)) && !catcher(puzzle);
}

/**
 * @param {Puzzle} puzzle
 * @param {Cube} place
 * @returns {string | null} why no disc can float there
 */
export function discFault(puzzle, place) {
  if (has(puzzle, place)) {
    return `A disc and a cube cannot share ${nameOf(place)}.`;
  }
  const beside = [...HOPS.keys()].some((step) => has(puzzle, towards(place, step)));
  return beside ? null : `The disc at ${nameOf(place)} needs a cube beside it.`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @returns {string | null} why a game cannot begin with it
 */
export function enemyFault(puzzle, { kind, path, wander }) {
  const nest = path.at(-1);
  if (kind === "guard" && wander.length > 0) {
    return "A guard repeats its path, so it cannot wander.";
  }
  if (same(path[0], puzzle.start)) {
    return `An enemy and the hopper cannot both start at ${nameOf(puzzle.start)}.`;
  }
  return kind === "snake" && nest && !has(puzzle, nest)
    ? `A snake needs a cube to hatch on at ${nameOf(nest)}.`
    : null;
}

/**
 * @param {Puzzle} puzzle
 * @returns {string | null} why its pieces do not fit together
 */
export function fault(puzzle) {
  const { start, end, discs, landing, avoid, enemies } = puzzle;
  const pieces = [
    { name: "The start", cube: start },
    { name: "The end", cube: end },
    { name: "A disc’s landing", cube: discs.length > 0 || !same(landing, APEX) ? landing : null },
    ...avoid.map(({ cube }) => ({ name: "An ambush", cube })),
  ];
  for (const { name, cube } of pieces) {
    if (cube && !has(puzzle, cube)) {
      return `${name} needs a cube at ${nameOf(cube)}.`;
    }
  }
  const faults = [
    ...discs.map((disc) => discFault(puzzle, disc)),
    ...enemies.map((enemy) => enemyFault(puzzle, enemy)),
  ];
  return faults.find(Boolean) ?? null;
}
