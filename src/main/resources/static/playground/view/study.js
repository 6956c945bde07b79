// @ts-check
/** What the search view shows: one expansion, what the search came to, and all four side by side. */
import { HEURISTICS } from "../state/algorithms.js";
import { searchesStudied, watched } from "../state/study.js";
import { layOut, unplayed } from "../state/work.js";
import { count, number, sentences } from "../words.js";

/** @import { Trace } from "../state/game.js" */
/** @import { State } from "../state/state.js" */

/**
 * The expansion on screen, with the route that led to it and the positions along that.
 *
 * @template P
 * @param {State<P>} state
 */
export function expansion(state) {
  const { trace, index = 0, playing = false } = watched(state) ?? {};
  const expanded = trace?.steps[index];
  if (!trace || !expanded) {
    return null;
  }
  const own = [];
  for (let at = expanded; at.parent !== null; at = trace.steps[at.parent] ?? at) {
    own.unshift(at.step);
  }
  const { steps, positions } = layOut(state.game, { ...unplayed(state.work.start, {}), own });
  const { g, h } = expanded;
  return { index, listed: trace.steps.length, playing, g, h, f: g + h, steps, positions };
}

/**
 * @template P
 * @param {State<P>} state
 * @returns {{tone: string, text: string}}
 */
export function outcome(state) {
  const { asking, problem } = state;
  const { trace, weight = 1 } = watched(state) ?? {};
  const failed = problem?.topic === "trace" ? sentences(problem.title, problem.detail) : null;
  if (failed || !(trace || asking.trace)) {
    return { tone: "problem", text: failed ?? "No search came. Open this again to try once more." };
  }
  if (!trace) {
    return { tone: "busy", text: "Searching…" };
  }
  const { complete, length, expanded, steps } = trace;
  const work = count(expanded, "expansion");
  const listed = steps.length < expanded ? `the first ${number(steps.length)} can be watched` : "";
  if (!complete) {
    const stopped = `stopped by a limit of time or memory after ${work}, with no route yet`;
    return { tone: "open", text: sentences(stopped, listed) };
  }
  if (length === null) {
    return {
      tone: "none",
      text: sentences(`there is no route, which took ${work} to prove`, listed),
    };
  }
  const found = `found ${count(length, "hop")} in ${work}`;
  if (excess(trace) > 0) {
    const cause = `a weight of ${weight} makes h overestimate`;
    const loss = `${count(excess(trace), "hop")} longer than the shortest, ${trace.optimalLength}`;
    return { tone: "open", text: sentences(`${found}, which is ${loss}`, cause, listed) };
  }
  return trace.optimalLength === null && weight > 1
    ? { tone: "open", text: sentences(found, "that is not proved shortest", listed) }
    : { tone: "proved", text: sentences(`${found}, and no route is shorter`, listed) };
}

/**
 * What the chosen heuristic and weight mean.
 *
 * @param {import("../state/study.js").Study} study
 */
export function meaning({ heuristic, weight }) {
  const weighted =
    weight === 1
      ? "The weight multiplies h. At 1, h never overestimates, so the route found is shortest."
      : `The weight multiplies h by ${weight}. That usually saves expansions, but the route found may be longer.`;
  return { heuristic: HEURISTICS.get(heuristic) ?? "", weight: weighted };
}

/**
 * Each heuristic's expansions by f, and the ranges that put them all on one scale.
 *
 * @template P
 * @param {State<P>} state
 */
export function comparison(state) {
  const searches = searchesStudied(state).map(({ heuristic, chosen, trace }) => ({
    name: heuristic,
    chosen,
    layers: trace?.layers ?? [],
    summary: trace ? `${count(trace.expanded, "expansion")}, ${result(trace)}` : "…",
    longer: trace !== undefined && excess(trace) > 0,
  }));
  const layers = searches.flatMap((search) => search.layers);
  const fs = layers.length > 0 ? layers.map(({ f }) => f) : [0];
  return {
    searches,
    lowest: Math.min(...fs),
    highest: Math.max(...fs),
    most: Math.max(1, ...layers.map(({ expanded }) => expanded)),
  };
}

/** @param {Trace} trace */
function result(trace) {
  if (trace.length === null) {
    return trace.complete ? "no route" : "stopped";
  }
  return count(trace.length, "hop") + (excess(trace) > 0 ? `, ${excess(trace)} too many` : "");
}

/** @param {Trace} trace */
function excess({ length, optimalLength }) {
  return length === null || optimalLength === null ? 0 : length - optimalLength;
}
