// @ts-check
/** A round and its moves as the fields of a link, such as `seed=monday&rule=ONCE&steps=DL.W&at=2`. */
import { readStart, writeStart } from "../qbert/link.js";
import { movesOf } from "../qbert/puzzle.js";
import { movesIn } from "../qbert/typed.js";
import { badField, damaged, oneOf, wholeNumber } from "../state/link.js";
import { ARRIVALS, arcadePyramid, isOnArcadePyramid, newSeed } from "./round.js";
import { MOST_TURNS, unplayed } from "./state.js";

/** @import { Fields } from "../state/link.js" */
/** @import { Work } from "./state.js" */

const LONGEST_SEED = 64;

/**
 * A link that describes no pyramid beyond its rule is played on the arcade's own. Whether its moves
 * are legal is for the service to say.
 *
 * @param {Fields} fields
 * @returns {Work}
 */
export function readWork({ seed: given = "", arrivals = "calm", steps = "", at = "0", ...level }) {
  const seed = given.trim() || newSeed();
  if (seed.length > LONGEST_SEED) {
    throw badField("seed", seed, `up to ${LONGEST_SEED} characters long`);
  }
  const described = Object.keys(level).some((name) => name !== "rule" && name !== "level");
  const rule = Object.keys(level).length > 0 ? level : { rule: "ONCE" };
  const start = described ? readStart(level) : arcadePyramid(seed, rule);
  const round = { start, seed, arrivals: oneOf("arrivals", arrivals, [...ARRIVALS.keys()]) };
  const moves = movesIn(steps);
  if (moves.length > MOST_TURNS) {
    throw damaged(`It has ${moves.length} steps; the limit is ${MOST_TURNS}.`);
  }
  const stray = moves.findIndex((move) => !movesOf(start).includes(move));
  if (stray >= 0) {
    throw badField(`step ${stray + 1}`, moves[stray] ?? "", `one of ${movesOf(start).join(", ")}`);
  }
  return { ...unplayed(round), moves, cursor: wholeNumber("current step", at, 0, moves.length) };
}

/**
 * @param {Work} work
 * @returns {Fields}
 */
export function writeWork({ round, moves, cursor }) {
  const { start, seed, arrivals } = round;
  return {
    seed,
    ...(isOnArcadePyramid(round) ? { rule: start.rule } : writeStart(start)),
    arrivals,
    ...(moves.length > 0 && { steps: moves.join("."), at: String(cursor) }),
  };
}
