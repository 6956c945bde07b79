// @ts-check
/** Watching a search of the starting position, one expansion at a time. It changes no work. */
import { HEURISTICS } from "./algorithms.js";
import { filed } from "./findings.js";

/** @import { State } from "./state.js" */

/**
 * @typedef {object} Study
 * @property {boolean} open nothing is asked of the service until it is
 * @property {string} heuristic
 * @property {number} weight
 * @property {{about: string, index: number, playing: boolean} | null} place in one search's trace
 */

/** @type {Study} */
export const NO_STUDY = { open: false, heuristic: "ASTAR", weight: 1, place: null };

/**
 * One search for each heuristic, with its trace once that has come.
 *
 * @template P
 * @param {State<P>} state
 */
export function searchesStudied(state) {
  const { game, work, study } = state;
  return (study.open ? [...HEURISTICS.keys()] : []).map((heuristic) => {
    // Dijkstra's h is 0 at any weight, and its search is the slowest to repeat.
    const weight = heuristic === "DIJKSTRA" ? 1 : study.weight;
    const about = `${heuristic} ${weight} ${game.key(work.start)}`;
    const chosen = heuristic === study.heuristic;
    return { heuristic, weight, about, chosen, trace: filed(state, "traces", about) };
  });
}

/**
 * The chosen search, and the expansion on screen. Another search is watched from its first.
 *
 * @template P
 * @param {State<P>} state
 */
export function watched(state) {
  const { about, trace, weight = 1 } = searchesStudied(state).find(({ chosen }) => chosen) ?? {};
  const { place } = state.study;
  const { index = 0, playing = false } = place && place.about === about ? place : {};
  return trace && { trace, weight, index: Math.min(index, trace.steps.length - 1), playing };
}

/** @type {<P>(state: State<P>, choice: Partial<Study>) => State<P>} */
export const choose = (state, choice) => ({
  ...state,
  study: { ...state.study, ...choice, place: null },
  problem: state.problem?.topic === "trace" ? null : state.problem,
});

/** @type {<P>(state: State<P>, to: number, playing?: boolean) => State<P>} */
export const showExpansion = (state, to, playing = false) => {
  const trace = watched(state)?.trace;
  if (!trace) {
    return state;
  }
  const last = trace.steps.length - 1;
  const index = Math.max(0, Math.min(last, to));
  const place = { about: trace.about, index, playing: playing && index < last };
  return { ...state, study: { ...state.study, place } };
};
