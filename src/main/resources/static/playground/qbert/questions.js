// @ts-check
/** The page's questions about a pyramid, and how their answers are read. */
import { mistakesIn, stepsOf } from "../state/game.js";
import { duration, sentences } from "../words.js";
import { positionRequest, puzzleOf } from "./request.js";
import { movesIn } from "./typed.js";

/** @import { Call } from "../api.js" */
/** @import { Deal, Job, Plan, Question, Questions, Status } from "../state/game.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */

/**
 * @typedef {object} PlanJson
 * @property {Status} status
 * @property {number | null} lowerBound
 * @property {string} notation
 * @property {string | null} reason
 * @property {Cube | null} [reasonCube]
 * @property {string | null} stoppedBy
 * @property {{method: string, text: string} | null} proof
 * @property {{algorithm: string, millis: number}} stats
 */

/**
 * @typedef {PlanJson & Pick<Job, "id" | "state" | "error"> & {
 *   request: import("./request.js").Request, result: PlanJson | null}} JobJson
 */

/** @typedef {{parent: number | null, direction: string | null, g: number, h: number}} ExpansionJson */

/** A search that takes longer than this becomes a job, whose progress the page can show. */
const WAIT = { Prefer: "wait=1" };

/** These answers are wanted now, so they get less time than a plan. */
const MILLIS = { check: 3000, hints: 3000, review: 8000, solutions: 2000, trace: 3000 };

const ROUTES_LISTED = 50;
const EXPANSIONS_LISTED = 1000;

/** What a player can do about each reason for a missing proof. */
const NEXT_STEP = new Map([
  ["TIME", "more seconds may still improve it"],
  ["MEMORY", "more seconds would not help"],
  ["CANCELLED", "Solve searches again"],
  ["ENGINE", "another engine may do better"],
]);

/** What each difficulty asks of the service's generator. */
const DIFFICULTIES = new Map([
  ["easy", "rows=4&minLength=6&maxDifficulty=1"],
  ["medium", "rows=5&holes=1&discs=1&minLength=10&minDifficulty=2"],
  ["hard", "rows=6&holes=2&discs=1&minDifficulty=4"],
  ["fiendish", "rows=7&holes=2&discs=2&minDifficulty=6"],
]);

/** Among enemies the order of hops matters, and 7 rows of three colours are too slow to deal. */
const WITH_ENEMIES = new Map([
  ["easy", "rows=4&minLength=6&enemies=1"],
  ["medium", "rows=5&holes=1&discs=1&minLength=10&enemies=2"],
  ["hard", "rows=6&holes=2&discs=1&enemies=2"],
  ["fiendish", "rows=6&holes=2&discs=2&enemies=3"],
]);

const DAILY_RULE = "TOGGLE";
const OWN_RULE = "Today’s puzzle is the same for everyone, so its rule is Toggle, with no waiting.";

/** @type {WeakMap<Puzzle, string>} */
const keys = new WeakMap();

/** @type {Questions<Puzzle>} */
export const questions = {
  plan: (puzzle, { algorithm, seconds }) => ({
    call: {
      ...post("plan", puzzle, {
        ...(algorithm && { algorithm }),
        ...(seconds && { timeLimitMillis: seconds * 1000 }),
      }),
      headers: WAIT,
    },
    read: (/** @type {PlanJson | JobJson} */ json) =>
      "id" in json ? readJob(json) : readPlan(json),
  }),
  check: (puzzle) => ({
    call: post("plan", puzzle, { timeLimitMillis: MILLIS.check }),
    read: readPlan,
  }),
  hints: (puzzle) => ({
    call: post("hints", puzzle, { timeLimitMillis: MILLIS.hints }),
    read: (json) => ({
      proved: json.proved,
      plan: readPlan({ ...json, notation: json.hops[0]?.notation ?? "", stoppedBy: null }),
      totals: json.hops.map((/** @type {{direction: string, length: number | null}} */ hop) => ({
        step: notationOf(hop.direction),
        length: hop.length,
      })),
    }),
  }),
  review: (start, steps) => ({
    call: post("review", start, { route: steps.join(" "), timeLimitMillis: MILLIS.review }),
    read: ({ optimalLength, lowerBound, hops }) => ({
      par: optimalLength === lowerBound ? optimalLength : null,
      mistakes: mistakesIn(hops).map((each) => ({ ...each, better: each.better.map(notationOf) })),
    }),
  }),
  solutions: (puzzle) => ({
    call: post("solutions", puzzle, { limit: ROUTES_LISTED, timeLimitMillis: MILLIS.solutions }),
    read: ({ count, complete, routes }) => ({ count, complete, routes: routes.map(stepsOf) }),
  }),
  random: (difficulty, enemies, { rule, mayWait }) =>
    deal(difficulty, enemies, `rule=${rule}${mayWait ? "&mayWait=true" : ""}`, null),
  daily: (date, enemies, { rule, mayWait }) => {
    const remark = rule === DAILY_RULE && !mayWait ? null : OWN_RULE;
    return deal("medium", enemies, `rule=${DAILY_RULE}&seed=${date}`, remark);
  },
  trace: (puzzle, algorithm, weight) => ({
    call: post("trace", puzzle, {
      algorithm,
      weight,
      limit: EXPANSIONS_LISTED,
      timeLimitMillis: MILLIS.trace,
    }),
    read: ({ complete, length, optimalLength, expanded, layers, steps }) => ({
      ...{ complete, length, optimalLength, expanded, layers },
      steps: steps.map((/** @type {ExpansionJson} */ { parent, direction, g, h }) => ({
        ...{ parent, g, h },
        step: notationOf(direction ?? ""),
      })),
    }),
  }),
  jobs: {
    watch: (id) => ({
      call: { method: "GET", path: `qbert/jobs/${id}`, headers: WAIT },
      read: readJob,
    }),
    cancel: (id) => ({ call: { method: "POST", path: `qbert/jobs/${id}/cancel` }, read: readJob }),
  },
};

/** @param {Puzzle} puzzle */
export function key(puzzle) {
  const text = keys.get(puzzle) ?? JSON.stringify(positionRequest(puzzle));
  keys.set(puzzle, text);
  return text;
}

/**
 * @param {string} route
 * @param {Puzzle} puzzle
 * @param {object} more
 * @returns {Call}
 */
export function post(route, puzzle, more) {
  return { method: "POST", path: `qbert/${route}`, body: { ...positionRequest(puzzle), ...more } };
}

/** @type {(difficulty: string, enemies: boolean, more: string, remark: string | null) => Question<Deal<Puzzle>>} */
const deal = (difficulty, enemies, more, remark) => ({
  call: {
    method: "GET",
    path: `qbert/random?${(enemies ? WITH_ENEMIES : DIFFICULTIES).get(difficulty)}&${more}`,
  },
  read: ({ puzzles: [{ request, length }] }) => ({ start: puzzleOf(request), par: length, remark }),
});

/**
 * @param {PlanJson} json
 * @returns {Plan}
 */
function readPlan({ status, lowerBound, notation, reason, reasonCube, stoppedBy, proof, stats }) {
  const bound = lowerBound ?? 0;
  const work = `Searched by ${stats.algorithm} in ${duration(stats.millis)}`;
  return {
    status,
    steps: stepsOf(notation),
    lowerBound: bound,
    remarks: sentences(reason, NEXT_STEP.get(stoppedBy ?? "")),
    blamed: reasonCube ? { row: reasonCube.row, col: reasonCube.col } : null,
    proof: proof
      ? { bound, behind: 0, method: proof.method, text: sentences(proof.text), source: `${work}.` }
      : null,
  };
}

/**
 * @param {JobJson} json
 * @returns {Job}
 */
function readJob(json) {
  const { id, state, request, result, error } = json;
  // The page has no game's own chasing rule, so a job that has one is about another position.
  const foreign = request.enemies?.some((enemy) => "steps" in enemy && enemy.steps);
  return {
    id,
    state,
    about: foreign ? "" : key(puzzleOf(request)),
    sofar: { ...readPlan(json), remarks: "" },
    plan: result && readPlan(result),
    error,
  };
}

/** @param {string} direction such as DOWN_LEFT */
export function notationOf(direction) {
  return movesIn(direction).join();
}
