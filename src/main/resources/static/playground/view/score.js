// @ts-check
/** A finished game against par, and how many ways there are to make par. */
import { reviewOfOwn } from "../state/findings.js";
import { countShown, parOf } from "../state/known.js";
import { count, largeNumber } from "../words.js";

/** @import { State } from "../state/state.js" */

/**
 * The steps of the player's own game that lost something.
 *
 * @template P
 * @param {State<P>} state
 */
export function mistakes(state) {
  const review = reviewOfOwn(state);
  return review?.mistakes.map((each) => ({ ...each, step: review.steps[each.index] ?? "" })) ?? [];
}

/**
 * Those mistakes, while that game is the one on the timeline.
 *
 * @template P
 * @param {State<P>} state
 */
export function mistakesShown(state) {
  return state.work.solution ? [] : mistakes(state);
}

/**
 * The mistake that was made in the position on screen.
 *
 * @template P
 * @param {State<P>} state
 */
export function mistakeAhead(state) {
  return mistakesShown(state).find(({ index }) => index === state.work.cursor);
}

/**
 * @template P
 * @param {State<P>} state
 */
export function score(state) {
  const review = reviewOfOwn(state);
  const par = review && parOf(state);
  return review && par ? { length: review.steps.length, par, mistakes: mistakes(state) } : null;
}

/**
 * @template P
 * @param {State<P>} state
 * @returns {{text: string, more: boolean} | null} `more` says whether another can be shown
 */
export function tally(state) {
  const { from = 0, solutions } = countShown(state) ?? {};
  if (!solutions?.routes.length) {
    return null;
  }
  const { noun, routeNoun } = state.game;
  const figure = `${solutions.complete ? "" : "at least "}${largeNumber(solutions.count)}`;
  const where = from ? `After ${count(from, noun)}` : "From the start";
  const text =
    solutions.count === "1"
      ? `${where} there is ${solutions.complete ? "just" : "at least"} one shortest ${routeNoun}.`
      : `${where} there are ${figure} shortest ${routeNoun}s.`;
  return { text, more: solutions.routes.length > (state.work.solution ? 1 : 0) };
}
