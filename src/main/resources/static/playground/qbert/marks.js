// @ts-check
/** What the pyramid's drawing singles out, and says of each place. */
import { hintsHere, known } from "../state/known.js";
import { count, sentence } from "../words.js";
import { enemyName } from "./enemies.js";
import { ANY, cubes, has, highestColour, MISSING, mark, nameOf, same } from "./puzzle.js";
import { whereabouts } from "./threats.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/**
 * The target that most cubes have. The legend shows it, and the other cubes show their own.
 *
 * @param {Puzzle} puzzle
 */
export function usualTarget(puzzle) {
  const targets = cubes(puzzle).map((cube) => mark(puzzle.target, cube));
  const share = (/** @type {string} */ target) => targets.filter((each) => each === target).length;
  return [highestColour(puzzle.rule), ...new Set(targets)].reduce((a, b) =>
    share(b) > share(a) ? b : a,
  );
}

/**
 * The cube that the service names as the reason why the position on screen has no route.
 *
 * @param {import("../state/state.js").State<Puzzle>} state
 * @returns {Cube | null}
 */
export function blamed(state) {
  return (hintsHere(state)?.plan ?? known(state))?.blamed ?? null;
}

/**
 * What the drawing shows of each place, in words.
 *
 * @param {Puzzle} puzzle
 * @param {import("./threats.js").Threat[]} threats
 * @returns {(place: Cube) => string}
 */
export function placeLabels(puzzle, threats) {
  const { colours, discs, avoid, enemies } = puzzle;
  const dangers = [
    ...enemies.flatMap((enemy) => {
      const place = whereabouts(puzzle, enemy);
      const text = `${enemyName(puzzle, enemy)} is here`;
      return place && !place.waiting ? [{ cube: place.cube, text }] : [];
    }),
    ...threats.map(({ enemy, cube, turns }) => ({
      cube,
      text: `${enemyName(puzzle, enemy)} may come in ${count(turns, "turn")}`,
    })),
  ];
  return (cube) => {
    const [colour, target] = [mark(colours, cube), mark(puzzle.target, cube)];
    const empty = colour === MISSING ? "a hole" : "empty";
    const facts = [
      has(puzzle, cube) ? `colour ${colour}, target ${target === ANY ? "any" : target}` : empty,
      discs.some((each) => same(each, cube)) && "with a disc",
      same(puzzle.start, cube) && "the hopper is here",
      same(puzzle.end, cube) && "the end",
      discs.length > 0 && same(puzzle.landing, cube) && "discs land here",
      ...avoid.map((each) => same(each.cube, cube) && `an ambush on hop ${each.hop + 1}`),
      ...dangers.map((each) => same(each.cube, cube) && each.text),
    ];
    return sentence(`${nameOf(cube)}: ${facts.filter(Boolean).join(", ")}`);
  };
}
