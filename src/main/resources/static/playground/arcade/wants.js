// @ts-check
/**
 * The arcade's questions to the service: what comes of a move, what to do next, and what par is.
 * Each is a function of the state alone, so an answer that comes too late is dropped.
 */
import { chasing } from "../qbert/enemies.js";
import { landingOf } from "../qbert/puzzle.js";
import { key, notationOf, post, questions } from "../qbert/questions.js";
import { puzzleOf } from "../qbert/request.js";
import { stepsOf } from "../state/game.js";
import { sentence } from "../words.js";
import { roundKey, withArrival } from "./round.js";
import { adviceHere, isBehind, isOver, positionShown, say } from "./state.js";

/** @import { Puzzle } from "../qbert/puzzle.js" */
/** @import { State, Work } from "./state.js" */
/** @typedef {(state: State) => import("../state/line.js").Want<State> | null} Wanting */

/**
 * @typedef {object} Ruling the service's answer to one move
 * @property {boolean} legal
 * @property {string | null} reason
 * @property {number | null} caughtBy
 * @property {import("../qbert/request.js").Request} rest
 */

/** The time limit for advice: one turn of the autopilot, which is more than the API's default. */
const ADVICE_MILLIS = 500;

/**
 * The service plays the first move that has no position after it yet, with that turn's own seed.
 *
 * @type {Wanting}
 */
const turn = ({ shown, work: { round, moves, positions } }) => {
  const played = positions.length - 1;
  const [before, step] = [positions[played], moves[played]];
  if (!shown || !before || !step) {
    return null;
  }
  return {
    about: `${roundKey(round)} ${moves.slice(0, played + 1)}`,
    question: () => ({
      call: post("verify", before, { route: step, seed: `${round.seed}-${played}` }),
      read: (json) => json,
    }),
    accept: (state, /** @type {Ruling} */ { legal, reason, caughtBy, rest }) => {
      if (legal) {
        const after = puzzleOf(rest);
        return advance(state, isOver(after) ? after : withArrival(round, played + 1, after));
      }
      return typeof caughtBy === "number"
        ? advance(state, capture(before, step, caughtBy))
        : say(endMoves(state), `Turn ${played + 1} is not played. ${sentence(reason ?? "")}`);
    },
  };
};

/** @type {(state: State, after: Puzzle) => State} */
const advance = (state, after) => {
  const next = { ...state, work: { ...state.work, positions: [...state.work.positions, after] } };
  return isOver(after) ? { ...endMoves(next), flight: null } : next;
};

/**
 * Drops the moves that the service has not played, since the game has not gone as they assumed.
 * Undo forgets them too, so that its first press has an effect.
 *
 * @type {(state: State) => State}
 */
const endMoves = (state) => {
  const { moves, positions, cursor } = state.work;
  const last = positions.length - 1;
  const work = { ...state.work, moves: moves.slice(0, last), cursor: Math.min(cursor, last) };
  const isDropped = (/** @type {Work} */ earlier) =>
    earlier.round === work.round &&
    earlier.cursor >= last &&
    earlier.cursor === earlier.moves.length;
  const past = state.past.slice(0, state.past.findLastIndex((each) => !isDropped(each)) + 1);
  return { ...state, work, past, playing: state.playing && work.cursor < last };
};

/**
 * A picture of a capture. The service gives only the enemy, which is put where the hopper went.
 *
 * @param {Puzzle} before
 * @param {string} step
 * @param {number} caughtBy
 * @returns {Puzzle}
 */
function capture(before, step, caughtBy) {
  const start = landingOf(before, step);
  const enemies = before.enemies.map((enemy, index) => {
    // The rest of its path, and whether it wanders, decide whether it is drawn as an egg or a snake.
    const wander = chasing(before, enemy) ? [] : enemy.wander;
    return index === caughtBy ? { ...enemy, path: enemy.path.with(0, start), wander } : enemy;
  });
  return { ...before, start, enemies };
}

/**
 * The chances and the autopilot's route come in one answer. What is left of its last route goes
 * with the question, which keeps the route steady and the answer quick.
 *
 * @type {Wanting}
 */
const advice = (state) => {
  const { shown, chances, flight, playing, work } = state;
  const position = positionShown(work);
  const useful = shown && (chances || flight) && !playing && !isBehind(work) && !isOver(position);
  if (!useful || adviceHere(state)) {
    return null;
  }
  const about = key(position);
  const [first, ...later] = state.advice?.intended ?? [];
  const intended = first === work.moves[work.cursor - 1] ? later.join(" ") : "";
  return {
    about,
    question: () => ({
      call: post("next", position, { intended, timeLimitMillis: ADVICE_MILLIS }),
      read: readAdvice,
    }),
    accept: (latest, answer) => ({ ...latest, advice: { ...answer, about } }),
  };
};

/** @param {{intended: string, lookahead: number, moves: {direction: string, risk: number}[]}} json */
function readAdvice({ intended, lookahead, moves }) {
  const risks = moves.map(({ direction, risk }) => ({ step: notationOf(direction), risk }));
  return { intended: stepsOf(intended), lookahead, risks };
}

/** @type {Wanting} */
const par = (state) => {
  const empty = emptyPyramid(state);
  const about = key(empty);
  return state.shown && state.par?.about !== about
    ? {
        about,
        question: () => questions.check(empty),
        accept: (later, plan) => ({ ...later, par: { about, plan } }),
      }
    : null;
};

/**
 * The plan for the round's pyramid without enemies, once that has come.
 *
 * @param {State} state
 */
export function planWithoutEnemies(state) {
  return state.par?.about === key(emptyPyramid(state)) ? state.par.plan : null;
}

/** @type {(state: State) => Puzzle} */
const emptyPyramid = ({ work }) => ({ ...work.round.start, enemies: [], avoid: [] });

/** @type {ReadonlyMap<import("../state/line.js").Topic, Wanting>} */
export const WANTS = new Map([
  ["turn", turn],
  ["advice", advice],
  ["par", par],
]);
