// @ts-check
/**
 * The arcade's state, and all that a player can do to it. Each action is a pure function from a
 * state to the next. A move is only noted here: the service says what comes of it (see wants.js).
 */
import { catcher, has, landingOf, movesOf, solved } from "../qbert/puzzle.js";
import { key } from "../qbert/questions.js";
import { nowhere } from "../qbert/report.js";
import { record, redone, undone } from "../state/history.js";
import { count } from "../words.js";
import { roundKey } from "./round.js";

/** @import { Puzzle } from "../qbert/puzzle.js" */
/** @import { History } from "../state/history.js" */
/** @import { Round } from "./round.js" */

/**
 * @typedef {object} Work
 * @property {Round} round
 * @property {readonly string[]} moves
 * @property {readonly Puzzle[]} positions the start, and the position after each move that the
 *     service has played. They lag behind the moves while its answer is on its way
 * @property {number} cursor how many of the moves have been made
 */

/**
 * What the service thinks of one position.
 *
 * @typedef {object} Advice
 * @property {string} about the position's key
 * @property {string[]} intended the pilot's route, which is empty if there is no move
 * @property {{step: string, risk: number}[]} risks for each move that does not land on an enemy
 * @property {number} lookahead the turns that the risks cover
 */

/**
 * @typedef {object} Play
 * @property {boolean} shown nothing is asked of the service while another page is shown
 * @property {boolean} playing whether the moves that were made are being played back
 * @property {symbol | null} flight set while the autopilot plays; its moves are undone together
 * @property {boolean} chances whether the chances of capture are shown
 * @property {Advice | null} advice the latest
 * @property {{about: string, plan: import("../state/game.js").Plan} | null} par
 * @property {string | null} notice a remark on the latest action
 */

/** @typedef {Play & History<Work> & import("../state/line.js").Asking} State */

/** This bounds the link, the memory, and an autopilot that finds no way to win. */
export const MOST_TURNS = 1000;

/** @type {(round: Round) => Work} */
export const unplayed = (round) => ({ round, moves: [], positions: [round.start], cursor: 0 });

/** @type {(work: Work) => State} */
export const initial = (work) => ({
  work,
  past: [],
  future: [],
  gesture: null,
  shown: false,
  playing: false,
  flight: null,
  chances: false,
  advice: null,
  par: null,
  notice: null,
  asking: {},
  problem: null,
});

/**
 * How many turns led to the position on screen.
 *
 * @param {Work} work
 */
export function turnShown({ cursor, positions }) {
  return Math.min(cursor, positions.length - 1);
}

/** @param {Work} work */
export function positionShown(work) {
  return work.positions[turnShown(work)] ?? work.round.start;
}

/**
 * Whether the service has yet to play a move that has been made.
 *
 * @param {Work} work
 */
export function isBehind(work) {
  return turnShown(work) < work.cursor;
}

/** @param {Puzzle} position */
export function isOver(position) {
  return solved(position) || catcher(position) !== undefined;
}

/** @param {State} state */
export function adviceHere({ advice, work }) {
  return advice?.about === key(positionShown(work)) && !isBehind(work) ? advice : null;
}

/**
 * Whether a move's button does anything: there must be something to land on.
 *
 * @param {Puzzle} position
 * @param {string} step
 */
export function isOpen(position, step) {
  const offered = !isOver(position) && movesOf(position).includes(step);
  return offered && has(position, landingOf(position, step));
}

/**
 * Any action of the player's stops playback and the autopilot, and clears the last message.
 *
 * @type {(state: State) => State}
 */
export const halt = (state) => ({
  ...state,
  playing: false,
  flight: null,
  notice: null,
  problem: null,
});

/** @type {(state: State, notice: string) => State} */
export const say = (state, notice) => ({ ...halt(state), notice });

/**
 * Makes a move. Moves may be made faster than the service answers, and are then played in order.
 * Making the move that comes next anyway keeps the rest of the timeline.
 *
 * @type {(state: State, step: string, flight?: symbol | null) => State}
 */
export const take = (state, step, flight = null) => {
  const { moves, positions, cursor } = state.work;
  const obstacle = obstacleTo(state.work, step);
  if (obstacle) {
    return say(state, obstacle);
  }
  const branch = moves[cursor] !== step && {
    moves: [...moves.slice(0, cursor), step],
    positions: positions.slice(0, cursor + 1),
  };
  const work = { ...state.work, ...branch, cursor: cursor + 1 };
  return { ...halt(state), ...record(state, work, flight), flight };
};

/**
 * @param {Work} work
 * @param {string} step
 * @returns {string | null} why the move is not worth sending to the service
 */
function obstacleTo(work, step) {
  const position = positionShown(work);
  if (work.cursor >= MOST_TURNS) {
    return `A round has at most ${count(MOST_TURNS, "turn")}.`;
  }
  if (!movesOf(position).includes(step)) {
    return "This level allows no waiting.";
  }
  if (isBehind(work) || isOpen(position, step)) {
    return null;
  }
  return isOver(position) ? "This round is over. Step back, or start another." : nowhere(step);
}

/** @type {(state: State) => State} */
export const toggleChances = (state) => {
  const notice = state.chances
    ? null
    : "Each button shows the chance that its move ends in a capture.";
  return { ...state, chances: !state.chances, notice, problem: null };
};

/**
 * Hands the game to the autopilot, or takes it back. A round that is over is flown from its start.
 *
 * @type {(state: State) => State}
 */
export const togglePilot = (state) => {
  const cursor = isOver(positionShown(state.work)) ? 0 : state.work.cursor;
  const idle = state.flight === null && !isOver(state.work.round.start);
  return idle ? { ...seek(state, cursor), flight: Symbol() } : halt(state);
};

/**
 * Makes the autopilot's move, if it has chosen one for the position on screen.
 *
 * @type {(state: State) => State}
 */
export const fly = (state) => {
  const advice = state.flight && adviceHere(state);
  if (!advice) {
    return state;
  }
  const [step] = advice.intended;
  return step ? take(state, step, state.flight) : say(state, "The autopilot has no move left.");
};

/**
 * Moves along the timeline, which loses nothing and so is not a step for undo.
 *
 * @type {(state: State, to: number, playing?: boolean) => State}
 */
export const seek = (state, to, playing = false) => {
  const last = state.work.moves.length;
  const cursor = Math.max(0, Math.min(last, to));
  return { ...halt(state), work: { ...state.work, cursor }, playing: playing && cursor < last };
};

/** @type {(state: State) => State} */
export const undo = (state) => ({ ...halt(state), ...undone(state) });

/** @type {(state: State) => State} */
export const redo = (state) => ({ ...halt(state), ...redone(state) });

/**
 * Puts other work on screen, which undo takes back. Turns that it shares with the present work
 * need not be played again.
 *
 * @type {(state: State, work: Work) => State}
 */
export const open = (state, work) => {
  const { round, moves, positions } = state.work;
  const differs = work.moves.findIndex((move, turn) => move !== moves[turn]);
  const alike = differs < 0 ? work.moves.length : differs;
  const shared = roundKey(round) === roundKey(work.round) && {
    positions: positions.slice(0, alike + 1),
  };
  return { ...halt(state), ...record(state, { ...work, ...shared }, null) };
};
