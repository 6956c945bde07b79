// @ts-check
/** A lower bound in a player's words: the counting that anyone can check, and then the rest. */
import { count } from "../words.js";
import { ANY, cubes, mark, RULES } from "./puzzle.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/**
 * @param {Puzzle} puzzle
 * @param {import("../state/game.js").Proof} proof
 */
export function explain(puzzle, { bound, method, text, source }) {
  const { landings, balanced, sharing } = counting(puzzle);
  const reasons = [`Each hop is one landing, and the cubes need ${count(landings, "landing")}.`];
  if (landings < balanced && landings < bound) {
    reasons.push(`${sharing} That takes at least ${count(balanced, "hop")}.`);
  }
  if (balanced < bound) {
    const lengths = balanced === bound - 1 ? "" : `${balanced} to `;
    const routes = `every route of ${lengths}${count(bound - 1, "hop")}`;
    const alive = puzzle.enemies.length + puzzle.avoid.length > 0 ? " that is not caught" : "";
    reasons.push(
      method === "BALANCE"
        ? `Spare landings must leave each cube the right colour and suit the end, which rules out ${routes}.`
        : `A search then ruled out ${routes}${alive}.`,
    );
  }
  return { reasons: landings > 0 ? reasons : reasons.slice(1), method: `${text} ${source}` };
}

/**
 * Two lower bounds. Landings alternate between even and odd rows, beginning with the rows that the
 * hopper is not on, except that each disc may give one kind of row two in succession.
 *
 * @param {Puzzle} puzzle
 */
export function counting(puzzle) {
  const [even = 0, odd = 0] = [0, 1].map((parity) =>
    cubes(puzzle)
      .filter(({ row }) => row % 2 === parity)
      .reduce((sum, cube) => sum + landingsNeeded(puzzle, cube), 0),
  );
  const [own, other] = puzzle.start.row % 2 === 0 ? [even, odd] : [odd, even];
  const discs = puzzle.discs.length;
  const hops = discs > 0 ? "Except by disc, hops" : "Hops";
  return {
    landings: even + odd,
    balanced: Math.max(even + odd, 2 * own - discs, 2 * other - 1 - discs),
    sharing: `${hops} alternate between even and odd rows, but the even rows need ${even} of those and the odd rows ${odd}.`,
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Cube} cube
 */
function landingsNeeded({ rule, colours, target }, cube) {
  const next = RULES.get(rule) ?? "";
  let colour = mark(colours, cube);
  let landings = 0;
  while (![ANY, colour].includes(mark(target, cube)) && landings < next.length) {
    colour = next.charAt(Number(colour));
    landings++;
  }
  return landings;
}
