// @ts-check
/** The Enemy tool's actions. Its brush is a kind to put down, or the enemy whose path is drawn. */
import { say } from "../state/state.js";
import { count } from "../words.js";
import { revise, toggle } from "./edits.js";
import { enemyName, KINDS, MAX_ENEMIES, MAX_PATH, PACE_FORM, readPace } from "./enemies.js";
import { has, same } from "./puzzle.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */
/** @typedef {import("../state/state.js").State<Puzzle>} State */

/** The brush that blocks one cube on the hop that its index gives. */
export const AMBUSH = "ambush";

/** A snake at the hopper's own speed is all but impossible to escape. */
const FIRST_PACE = new Map([["snake", [2]]]);

/**
 * The brush in hand. If its enemy has gone, as after an undo, it puts down another of that kind.
 *
 * @param {State} state
 * @returns {{kind: string, index: number, enemy: Enemy | undefined}}
 */
export function brushOf({ brush, work }) {
  const kind = brush.kind || "ball";
  const enemy = work.start.enemies[brush.index];
  return enemy?.kind === kind
    ? { kind, index: brush.index, enemy }
    : { kind, index: kind === AMBUSH ? Math.max(0, brush.index) : -1, enemy: undefined };
}

/** @type {(state: State, kind: string, index?: number) => State} */
export const useBrush = (state, kind, index = -1) => {
  const held = { ...state, brush: { kind, index } };
  return say(held, instruction(held));
};

/**
 * Puts down an enemy, adds a cube to its path, or takes the last one off.
 *
 * @param {State} state
 * @param {Cube} cube
 */
export function drawEnemy(state, cube) {
  const { start } = state.work;
  const { kind, index, enemy } = brushOf(state);
  if (!has(start, cube)) {
    return state;
  }
  if (kind === AMBUSH) {
    return revise(state, { ...start, avoid: toggle(start.avoid, { hop: index, cube }) });
  }
  if (!enemy) {
    return start.enemies.length < MAX_ENEMIES
      ? put(state, { kind, path: [cube], pace: FIRST_PACE.get(kind) ?? [1] })
      : say(state, `A pyramid can have ${MAX_ENEMIES} enemies.`);
  }
  const path = same(enemy.path.at(-1), cube) ? enemy.path.slice(0, -1) : [...enemy.path, cube];
  return path.length > MAX_PATH
    ? say(state, `A path can have ${count(MAX_PATH, "place")}.`)
    : put(state, { ...enemy, path });
}

/**
 * @param {State} state
 * @param {string} text such as "3 2"
 */
export function setPace(state, text) {
  const { enemy } = brushOf(state);
  const pace = readPace(text.normalize("NFKC").match(/[^\s,;[\]]+/g) ?? []);
  if (!pace) {
    return say(state, `A pace is ${PACE_FORM}, such as 3 2.`);
  }
  return enemy ? put(state, { ...enemy, pace }) : state;
}

/** @param {State} state */
export function removeEnemy(state) {
  const { enemy } = brushOf(state);
  return enemy ? put(state, { ...enemy, path: [] }) : state;
}

/**
 * Puts an enemy in the place of the brush's, or after the others, and keeps the brush on it.
 *
 * @param {State} state
 * @param {Enemy} enemy one without a path is removed
 */
function put(state, enemy) {
  const { start } = state.work;
  const brush = brushOf(state);
  const index = brush.enemy ? brush.index : start.enemies.length;
  const kept = enemy.path.length > 0;
  const enemies = start.enemies.toSpliced(index, 1, ...(kept ? [enemy] : []));
  const next = revise(state, { ...start, enemies });
  return next.work === state.work ? next : useBrush(next, enemy.kind, kept ? index : -1);
}

/** @param {State} state */
function instruction(state) {
  const { kind, enemy } = brushOf(state);
  if (!KINDS.has(kind)) {
    return "Choose a hop, and tap a cube that it must not land on.";
  }
  if (!enemy) {
    return `Tap the cube where the ${kind} starts.`;
  }
  const end = { ball: "leaves", guard: "starts again", snake: "hatches and chases" }[kind];
  const name = enemyName(state.work.start.enemies, enemy);
  return `Tap cubes to draw ${name}’s path, or the last to shorten it. At the end it ${end}.`;
}
