// @ts-check
/**
 * The editor's actions. The start is cut from a draft, which keeps the rows and colours that the
 * chosen size and rule leave out, so that going back to a size or a rule brings them back.
 */
import { edit, say } from "../state/state.js";
import { MAX_ENEMIES } from "./enemies.js";
import {
  ANY,
  APEX,
  cubes,
  discFault,
  enemyFault,
  fault,
  has,
  highestColour,
  MISSING,
  mark,
  pyramid,
  same,
  withMark,
} from "./puzzle.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */
/** @typedef {import("../state/state.js").State<Puzzle>} State */

/**
 * Uses the tool in hand on a place.
 *
 * @param {State} state
 * @param {Cube} place
 */
export function editPlace(state, place) {
  return revise(state, withTool(state.work.start, state.tool, place));
}

/**
 * @param {State} state
 * @param {Puzzle} edited the start with one change
 */
export function revise(state, edited) {
  const { start, draft } = state.work;
  return edited === start ? state : accept(state, edited, graft(draft, start, edited));
}

/**
 * @param {State} state
 * @param {{rows?: number, rule?: string}} shape
 * @param {symbol | null} gesture
 */
export function reshape(state, shape, gesture = null) {
  const { start, draft } = state.work;
  const { rows = start.colours.length, rule = start.rule } = shape;
  return accept(state, withRows(withRule(draft, rule), rows), draft, gesture);
}

/**
 * @param {State} state
 * @param {Puzzle} start
 * @param {Puzzle} draft
 * @param {symbol | null} gesture
 */
function accept(state, start, draft, gesture = null) {
  const misfit = fault(start);
  return misfit ? say(state, misfit) : edit(state, start, draft, gesture);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} tool
 * @param {Cube} place
 * @returns {Puzzle}
 */
function withTool(puzzle, tool, place) {
  const { colours, target, rule, discs } = puzzle;
  const digits = "012".slice(0, Number(highestColour(rule)) + 1);
  if (tool === "disc") {
    return { ...puzzle, discs: toggle(discs, place) };
  }
  if (tool === "hole" && mark(colours, place)) {
    return { ...puzzle, colours: withMark(colours, place, has(puzzle, place) ? MISSING : "0") };
  }
  switch (has(puzzle, place) && tool) {
    case "colour":
      return { ...puzzle, colours: cycle(colours, place, digits) };
    case "target":
      return { ...puzzle, target: cycle(target, place, digits + ANY) };
    case "start":
    case "landing":
      return { ...puzzle, [tool]: place };
    case "end":
      return { ...puzzle, end: same(puzzle.end, place) ? null : place };
    default:
      return puzzle;
  }
}

/**
 * Copies an edit of the start into the draft, which also has what the size or the rule hides.
 *
 * @param {Puzzle} draft
 * @param {Puzzle} before
 * @param {Puzzle} after
 * @returns {Puzzle}
 */
function graft(draft, before, after) {
  const whole = withRule(draft, after.rule);
  const rows = after.colours.length;
  return {
    rule: after.rule,
    mayWait: after.mayWait,
    colours: [...after.colours, ...whole.colours.slice(rows)],
    target: [...after.target, ...whole.target.slice(rows)],
    start: after.start === before.start ? whole.start : after.start,
    end: after.end === before.end ? whole.end : after.end,
    landing: after.landing === before.landing ? whole.landing : after.landing,
    discs: [...after.discs, ...without(whole.discs, [...before.discs, ...after.discs])],
    avoid: [...after.avoid, ...without(whole.avoid, [...before.avoid, ...after.avoid])],
    enemies: [...after.enemies, ...without(whole.enemies, [...before.enemies, ...after.enemies])],
  };
}

/**
 * Keeps what the new rule has colours for. A target of the old last colour becomes the new last.
 *
 * @param {Puzzle} puzzle
 * @param {string} rule
 * @returns {Puzzle}
 */
export function withRule(puzzle, rule) {
  const [before, after] = [highestColour(puzzle.rule), highestColour(rule)];
  return {
    ...puzzle,
    rule,
    colours: puzzle.colours.map((line) => line.replaceAll("2", after)),
    target: puzzle.target.map((line) => line.replaceAll(before, after)),
  };
}

/**
 * Keeps the pieces that have a place in a pyramid of `rows` rows.
 *
 * @param {Puzzle} puzzle
 * @param {number} rows
 * @returns {Puzzle}
 */
function withRows(puzzle, rows) {
  const { start, end, discs, landing, rule } = puzzle;
  const cut = {
    ...puzzle,
    colours: pyramid(rows, (cube) => mark(puzzle.colours, cube) || "0"),
    target: pyramid(rows, (cube) => mark(puzzle.target, cube) || highestColour(rule)),
  };
  const [top = APEX] = cubes(cut);
  const placed = { ...cut, start: has(cut, start) ? start : top };
  return {
    ...placed,
    end: end && has(cut, end) ? end : null,
    landing: has(cut, landing) || (discs.length === 0 && same(landing, APEX)) ? landing : top,
    discs: discs.filter((disc) => !discFault(cut, disc)),
    avoid: puzzle.avoid.filter(({ cube }) => has(cut, cube)),
    enemies: puzzle.enemies
      .filter((enemy) => enemy.path.some((cube) => has(cut, cube)) && !enemyFault(placed, enemy))
      .slice(0, MAX_ENEMIES),
  };
}

/**
 * @param {string[]} marks
 * @param {Cube} cube
 * @param {string} order
 */
function cycle(marks, cube, order) {
  return withMark(marks, cube, order.charAt((order.indexOf(mark(marks, cube)) + 1) % order.length));
}

/** @type {<T>(list: T[], item: T) => T[]} */
export const toggle = (list, item) => {
  const others = without(list, [item]);
  return others.length < list.length ? others : [...list, item];
};

/** @type {<T>(list: T[], unwanted: T[]) => T[]} */
const without = (list, unwanted) => {
  const texts = new Set(unwanted.map((item) => JSON.stringify(item)));
  return list.filter((item) => !texts.has(JSON.stringify(item)));
};
