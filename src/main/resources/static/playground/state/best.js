// @ts-check
/** What goes on the timeline when a search ends. */
import { count } from "../words.js";
import { filed, filePlan, hasRoute } from "./findings.js";
import { known, solutionAhead } from "./known.js";
import { pause, say, showSolution } from "./state.js";
import { positionAt } from "./work.js";

/** @import { Plan } from "./game.js" */
/** @import { State } from "./state.js" */

/**
 * Plays the best route that is known from the place `from` on the timeline, and says so if the latest
 * search did worse. A preview that is as short as that route plays on undisturbed.
 *
 * @type {<P>(state: State<P>, latest: Plan, from: number) => State<P>}
 */
export const showBest = (state, latest, from) => {
  const { cursor, steps } = state.work;
  const route = known(state, from)?.steps ?? [];
  const previewed =
    from < cursor && solutionAhead(state, from) && steps.length - from <= route.length;
  if (route.length === 0 || previewed) {
    return state;
  }
  const shown = keepSolution(showSolution(state, route, from));
  if (hasRoute(latest) && latest.steps.length === route.length) {
    return shown;
  }
  const { noun, routeNoun } = state.game;
  const found = hasRoute(latest) ? count(latest.steps.length, noun) : `no ${routeNoun}`;
  return say(pause(shown), `This search found ${found}, so the earlier ${routeNoun} is kept.`);
};

/**
 * A solution that was improved part of the way along is also a better one from where it begins.
 *
 * @type {<P>(state: State<P>) => State<P>}
 */
const keepSolution = (state) => {
  const { game, work } = state;
  const from = work.solution?.from ?? 0;
  const about = game.key(positionAt(work, from));
  const whole = solutionAhead(state, from);
  return whole && filed(state, "plans", about) ? filePlan(state, about, whole) : state;
};
