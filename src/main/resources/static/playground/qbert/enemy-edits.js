// @ts-check
/** The Enemy tool's actions. Its brush is a kind to put down, or the enemy that is being edited. */
import { say } from "../state/state.js";
import { count } from "../words.js";
import { revise, toggle } from "./edits.js";
import { enemyName, FALL, MAX_ENEMIES, MAX_PATH } from "./enemies.js";
import { longestCycle, PACE_FORM, readPace } from "./pace.js";
import { has, mark, same } from "./puzzle.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */
/** @typedef {import("../state/state.js").State<Puzzle>} State */

/** The brush that blocks one cube on the hop that its index gives. */
export const AMBUSH = "ambush";

/** @type {Enemy} */
const BALL = { kind: "ball", path: [], pace: [1], paceCycle: 1, wander: [] };

/** @type {ReadonlyMap<string, Enemy>} what each brush puts down */
export const NEW_ENEMIES = new Map([
  ["ball", BALL],
  ["guard", { ...BALL, kind: "guard" }],
  // A snake at the hopper's own speed is all but impossible to escape.
  ["snake", { ...BALL, kind: "snake", pace: [2] }],
  ["wanderer", { ...BALL, pace: [2], wander: FALL }],
]);

/**
 * The brush in hand. If its enemy has gone, as after an undo, it puts down another of that kind.
 *
 * @param {State} state
 * @returns {{kind: string, index: number, enemy: Enemy | undefined, moving: boolean}}
 */
export function brushOf({ brush, work }) {
  const kind = brush.kind || "ball";
  const enemy = work.start.enemies[brush.index];
  if (enemy?.kind === kind) {
    return { kind, index: brush.index, enemy, moving: brush.moving === true };
  }
  const index = kind === AMBUSH ? Math.max(0, brush.index) : -1;
  return { kind, index, enemy: undefined, moving: false };
}

/** @type {(state: State, kind: string, index?: number) => State} */
export const useBrush = (state, kind, index = -1) => hold(state, { kind, index });

/**
 * Switches the next tap between moving the brush's enemy and adding to its path.
 *
 * @param {State} state
 */
export function toggleMoving(state) {
  return hold(state, { ...state.brush, moving: !state.brush.moving });
}

/**
 * Puts down an enemy, moves it, adds a place to its path, or takes the last one off.
 *
 * @param {State} state
 * @param {Cube} place a cube, or a hole, in which an enemy is harmless
 */
export function drawEnemy(state, place) {
  const { start } = state.work;
  const { kind, index, enemy, moving } = brushOf(state);
  if (!(kind === AMBUSH ? has(start, place) : inside(start, place))) {
    return state;
  }
  if (kind === AMBUSH) {
    return revise(state, { ...start, avoid: toggle(start.avoid, { hop: index, cube: place }) });
  }
  if (!enemy) {
    return start.enemies.length < MAX_ENEMIES
      ? put(state, { ...(NEW_ENEMIES.get(kind) ?? BALL), ...state.brush.lifted, path: [place] })
      : say(state, `A pyramid can have ${MAX_ENEMIES} enemies.`);
  }
  if (moving) {
    return move(state, enemy, place);
  }
  const path = same(enemy.path.at(-1), place) ? enemy.path.slice(0, -1) : [...enemy.path, place];
  return path.length > MAX_PATH
    ? say(state, `A path can have ${count(MAX_PATH, "place")}.`)
    : put(state, { ...enemy, path });
}

/**
 * @param {State} state
 * @param {string} text such as "3 2"
 */
export function setPace(state, text) {
  const pace = readPace(text);
  if (!pace) {
    return say(state, `A pace is ${PACE_FORM}, such as 3 2.`);
  }
  const paceCycle = Math.min(brushOf(state).enemy?.paceCycle ?? 1, longestCycle(pace));
  return changeEnemy(state, { pace, paceCycle });
}

/**
 * @param {State} state
 * @param {Partial<Enemy>} changes to the brush's enemy
 */
export function changeEnemy(state, changes) {
  const { enemy } = brushOf(state);
  return enemy ? put(state, { ...enemy, ...changes }) : state;
}

/** @param {State} state */
export function removeEnemy(state) {
  return changeEnemy(state, { path: [] });
}

/**
 * Slides an enemy's whole path so that it begins at `to`. Places outside the pyramid stay there.
 *
 * @param {State} state
 * @param {Enemy} enemy
 * @param {Cube} to
 */
function move(state, enemy, to) {
  const within = (/** @type {Cube} */ place) => inside(state.work.start, place);
  const from = enemy.path.find(within) ?? to;
  const slid = (/** @type {Cube} */ { row, col }) => ({
    row: row + to.row - from.row,
    col: col + to.col - from.col,
  });
  return enemy.path.filter(within).map(slid).every(within)
    ? put(state, { ...enemy, path: enemy.path.map((each) => (within(each) ? slid(each) : each)) })
    : say(state, "From there its path would leave the pyramid. Tap another cube.");
}

/**
 * Puts an enemy in the place of the brush's, or after the others, and keeps the brush on it. An
 * enemy without a path is lifted off: it stays on the brush, to be put down again as it was.
 *
 * @param {State} state
 * @param {Enemy} enemy
 */
function put(state, enemy) {
  const { start } = state.work;
  const { kind } = enemy;
  const brush = brushOf(state);
  const index = brush.enemy ? brush.index : start.enemies.length;
  const kept = enemy.path.length > 0;
  const enemies = start.enemies.toSpliced(index, 1, ...(kept ? [enemy] : []));
  const next = revise(state, { ...start, enemies });
  return next.work === state.work
    ? next
    : hold(next, kept ? { kind, index } : { kind, index: -1, lifted: enemy });
}

/** @type {(state: State, brush: State["brush"]) => State} */
const hold = (state, brush) => say({ ...state, brush }, instruction({ ...state, brush }));

/** @type {(puzzle: Puzzle, place: Cube) => boolean} */
const inside = (puzzle, place) => mark(puzzle.colours, place) !== "";

/** @param {State} state */
function instruction(state) {
  const { kind, enemy, moving } = brushOf(state);
  if (kind === AMBUSH) {
    return "Choose a hop, and tap a cube that it must not land on.";
  }
  if (!enemy) {
    return `Tap the cube where the ${kind} starts.`;
  }
  const name = enemyName(state.work.start, enemy);
  if (moving) {
    return `Tap the cube where ${name} should start. Its path moves with it.`;
  }
  const end = { ball: "leaves", guard: "starts again", snake: "hatches and chases" }[kind];
  const then = enemy.wander.length > 0 ? `wanders at random, and then ${end}` : end;
  return `Tap cubes to draw ${name}’s path, or the last to shorten it. At the end it ${then}.`;
}
