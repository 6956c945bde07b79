// @ts-check
import { hasChance } from "./enemies.js";
import { explain } from "./explain.js";
import { read, write } from "./link.js";
import { catcher, commandFor, has, landingOf, movesOf, nameOf, solved, WAIT } from "./puzzle.js";
import { key, post, questions } from "./questions.js";
import { caughtBy, describe, howToMove, nowhere } from "./report.js";
import { hop } from "./turn.js";
import { movesIn } from "./typed.js";

/** @import { Puzzle } from "./puzzle.js" */

const BY_CHANCE = "A wanderer moves at random, so this level is played in the Arcade.";

/** @type {import("../state/game.js").Game<Puzzle>} */
export const game = {
  name: "qbert",
  noun: "hop",
  routeNoun: "route",
  help: (start) => (hasChance(start) ? BY_CHANCE : howToMove(start)),
  tools: new Map([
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
      return `${caughtBy(puzzle)}. Undo takes that hop back.`;
    }
    if (hasChance(puzzle)) {
      return BY_CHANCE;
    }
    if (step === WAIT && !puzzle.mayWait) {
      return "This puzzle allows no waiting. Tick “May wait” to allow it.";
    }
    return has(puzzle, to) ? `An enemy is about to be at ${nameOf(to)}.` : nowhere(step);
  },
  solved,
  lost: caughtBy,
  steps: movesOf,
  hasChance,
  amongEnemies: ({ enemies }) => enemies.length > 0,
  explain,
  key,
  command: commandFor,
  describe,
  // Long routes play faster, so that none outstays its welcome.
  pace: (steps) => Math.max(90, Math.min(360, 20_000 / steps)),
  stepsIn: movesIn,
  read,
  write,
  picture: (start, steps) => post("picture", start, steps.length ? { route: steps.join(" ") } : {}),
  questions,
};
