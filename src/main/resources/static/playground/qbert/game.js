// @ts-check
import { count } from "../words.js";
import { enemyName } from "./enemies.js";
import { explain } from "./explain.js";
import { read, write } from "./link.js";
import { catcher, cubesLeft, HOPS, has, landingOf, nameOf, solved } from "./puzzle.js";
import { key, post, questions } from "./questions.js";
import { hop } from "./turn.js";

/** @import { Puzzle } from "./puzzle.js" */

/** @type {import("../state/game.js").Game<Puzzle>} */
export const game = {
  name: "qbert",
  noun: "hop",
  routeNoun: "route",
  tools: new Map([
    ["play", { label: "Hop", help: "Tap a neighbouring cube, or hop with Q, E, A and D." }],
    ["colour", { label: "Colour", help: "Tap a cube to change the colour it starts with." }],
    ["target", { label: "Target", help: "Tap a cube to change the colour it must end with." }],
    ["hole", { label: "Hole", help: "Tap a cube to remove it, or a hole to fill it." }],
    ["start", { label: "Start", help: "Tap the cube to start from." }],
    ["end", { label: "End", help: "Tap the cube to end on, and again to end anywhere." }],
    ["disc", { label: "Disc", help: "Tap a hole, or a place round the edge. A disc flies once." }],
    ["landing", { label: "Landing", help: "Tap the cube that the discs fly to." }],
    ["enemy", { label: "Enemy", help: "Choose an enemy, and tap the cubes of its path." }],
  ]),
  apply: hop,
  whyNot(puzzle, step) {
    const to = landingOf(puzzle, step);
    if (catcher(puzzle)) {
      return `${lost(puzzle)}. Undo takes that hop back.`;
    }
    return has(puzzle, to)
      ? `An enemy is about to be at ${nameOf(to)}.`
      : `There is nothing to land on ${HOPS.get(step)?.name}.`;
  },
  solved,
  lost,
  amongEnemies: ({ enemies }) => enemies.length > 0,
  explain,
  key,
  command: (step) => `hop ${HOPS.get(step)?.name}`,
  describe: (step, after) =>
    `Hopped ${HOPS.get(step)?.name} to ${nameOf(after.start)}${rest(after)}.`,
  // Long routes play faster, so that none outstays its welcome.
  pace: (steps) => Math.max(90, Math.min(360, 20_000 / steps)),
  read,
  write,
  picture: (start, steps) => post("picture", start, steps.length ? { route: steps.join(" ") } : {}),
  questions,
};

/** @param {Puzzle} puzzle */
function lost(puzzle) {
  const enemy = catcher(puzzle);
  return enemy ? `Caught by ${enemyName(puzzle.enemies, enemy)}` : null;
}

/** @param {Puzzle} puzzle */
function rest(puzzle) {
  if (catcher(puzzle)) {
    return `. ${lost(puzzle)}`;
  }
  if (cubesLeft(puzzle) > 0) {
    return `; ${count(cubesLeft(puzzle), "cube")} to go`;
  }
  return puzzle.end && !solved(puzzle) ? `; now end on ${nameOf(puzzle.end)}` : "";
}
