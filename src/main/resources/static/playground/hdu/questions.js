// @ts-check
/** The page's questions about a board, and how their answers are read. */
import { mistakesIn, stepsOf } from "../state/game.js";
import { count, sentences } from "../words.js";
import { COLOURS, rowsOf } from "./board.js";

/** @import { Call } from "../api.js" */
/** @import { Deal, Plan, Question, Questions } from "../state/game.js" */

const SOLUTIONS_LISTED = 50;
const DAILY_MOVES = 5;

/** @type {Questions<string>} */
export const questions = {
  plan,
  check: plan,
  hints: (board) => ({
    call: post("hints", board),
    read: ({ distance, moves }) => ({
      proved: true,
      plan: { status: "UNKNOWN", steps: [], lowerBound: distance, remarks: "", proof: null },
      totals: moves.map(
        (/** @type {{direction: string, index: number, distance: number}} */ m) => ({
          step: m.direction.charAt(0) + m.index,
          length: m.distance + 1,
        }),
      ),
    }),
  }),
  review: (board, steps) => ({
    call: post("review", board, { moves: steps.join(" ") }),
    read: ({ optimalLength, moves }) => ({ par: optimalLength, mistakes: mistakesIn(moves) }),
  }),
  solutions: (board) => ({
    call: post("solutions", board, { limit: SOLUTIONS_LISTED }),
    read: ({ count, complete, solutions }) => ({ count, complete, routes: solutions.map(stepsOf) }),
  }),
  random: (moves) => deal(`distance=${moves}`),
  daily: (date) => deal(`distance=${DAILY_MOVES}&seed=${date}`),
};

/**
 * @param {string} board
 * @returns {Question<Plan>}
 */
function plan(board) {
  return {
    call: post("solve", board),
    read: ({ distance, distances, notation }) => ({
      status: "OPTIMAL",
      steps: stepsOf(notation),
      lowerBound: distance,
      remarks: "",
      proof: {
        bound: distance,
        behind: 0,
        method: "TABLE",
        text: sentences(...Array.from(COLOURS, ([letter, name]) => need(name, distances[letter]))),
        source: "Read from a table of the fewest moves for every way to place a colour.",
      },
    }),
  };
}

/**
 * @param {string} route
 * @param {string} board
 * @param {object} more
 * @returns {Call}
 */
export function post(route, board, more = {}) {
  return { method: "POST", path: `hdu3278/${route}`, body: { board: rowsOf(board), ...more } };
}

/** @type {(query: string) => Question<Deal<string>>} */
const deal = (query) => ({
  call: { method: "GET", path: `hdu3278/random?${query}` },
  read: ({ board, distance }) => ({ start: board.join(""), par: distance }),
});

/**
 * @param {string} colour
 * @param {number | null} moves
 */
function need(colour, moves) {
  return moves === null ? `${colour} has too few cells` : `${colour} needs ${count(moves, "move")}`;
}
