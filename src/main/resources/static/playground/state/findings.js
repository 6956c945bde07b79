// @ts-check
/**
 * What the service has said, each answer filed under the key of the position that it is about. A
 * second answer about a position is merged with the first, so what is known of it never gets worse.
 */
import { beginsWith } from "./work.js";

/** @import { Hints, Plan, Review, Solutions, Trace } from "./game.js" */
/** @import { State } from "./state.js" */

/**
 * Each list has its latest answer first.
 *
 * @typedef {object} Findings
 * @property {(Plan & {about: string})[]} plans
 * @property {(Hints & {about: string})[]} hints
 * @property {(Review & {about: string, steps: readonly string[]})[]} reviews
 * @property {(Solutions & {about: string})[]} solutions
 * @property {{about: string, par: number, name: string}[]} deals
 * @property {(Trace & {about: string})[]} traces
 */

/** @type {Findings} */
export const NOTHING_FOUND = {
  plans: [],
  hints: [],
  reviews: [],
  solutions: [],
  deals: [],
  traces: [],
};

/** How many answers of each kind are kept. */
const KEPT = { plans: 60, hints: 60, reviews: 10, solutions: 5, deals: 20, traces: 12 };

/**
 * @template P
 * @template {keyof Findings} K
 * @param {State<P>} state
 * @param {K} kind
 * @param {Findings[K][number]} finding takes the place of any about the same thing
 * @returns {State<P>}
 */
export function file(state, kind, finding) {
  const others = state.findings[kind].filter(({ about }) => about !== finding.about);
  const list = [finding, ...others].slice(0, KEPT[kind]);
  return { ...state, findings: { ...state.findings, [kind]: list } };
}

/**
 * @template P
 * @template {keyof Findings} K
 * @param {State<P>} state
 * @param {K} kind
 * @param {string} about
 * @returns {Findings[K][number] | undefined}
 */
export function filed({ findings }, kind, about) {
  return findings[kind].find((finding) => finding.about === about);
}

/** @type {<P>(state: State<P>, about: string, plan: Plan) => State<P>} */
export const filePlan = (state, about, plan) =>
  file(state, "plans", { ...merge(plan, filed(state, "plans", about)), about });

/** @type {<P>(state: State<P>, about: string, hints: Hints) => State<P>} */
export const fileHints = (state, about, { proved, totals, plan }) => {
  const earlier = filed(state, "hints", about);
  return file(state, "hints", {
    about,
    proved: proved || earlier?.proved === true,
    totals: totals.map(({ step, length }) => ({
      step,
      length: least(length, earlier?.totals.find((each) => each.step === step)?.length),
    })),
    plan: merge(plan, earlier?.plan),
  });
};

/**
 * The shortest route and the highest bound of several plans for one position.
 *
 * @param {Plan} first
 * @param {(Plan | undefined)[]} others among equals, an earlier one is preferred
 * @returns {Plan}
 */
export function merge(first, ...others) {
  const plans = [first, ...others.filter((plan) => plan !== undefined)];
  const impossible = plans.find(({ status }) => status === "NO_ROUTE");
  if (impossible) {
    return impossible;
  }
  const [route] = plans.filter(hasRoute).toSorted((a, b) => a.steps.length - b.steps.length);
  const byBound = plans.toSorted((a, b) => b.lowerBound - a.lowerBound);
  const lowerBound = byBound[0]?.lowerBound ?? 0;
  const proved = route !== undefined && lowerBound >= route.steps.length;
  return {
    status: proved ? "OPTIMAL" : route ? "FEASIBLE" : "UNKNOWN",
    steps: route?.steps ?? [],
    lowerBound,
    remarks: proved ? "" : (plans.find(({ remarks }) => remarks)?.remarks ?? ""),
    proof: byBound.find(({ proof }) => proof)?.proof ?? null,
  };
}

/** @param {Plan} plan */
export function hasRoute({ status }) {
  return status === "OPTIMAL" || status === "FEASIBLE";
}

/**
 * @param {(number | null | undefined)[]} lengths
 * @returns {number | null} null if none is known
 */
export function least(...lengths) {
  const known = lengths.filter((length) => typeof length === "number");
  return known.length > 0 ? Math.min(...known) : null;
}

/**
 * The review of the player's own game.
 *
 * @template P
 * @param {State<P>} state
 */
export function reviewOfOwn(state) {
  const review = filed(state, "reviews", state.game.key(state.work.start));
  return review && beginsWith(state.work.own, review.steps) ? review : undefined;
}

/**
 * The name and par that the puzzle came with, if the service made it.
 *
 * @template P
 * @param {State<P>} state
 */
export function dealOfStart(state) {
  return filed(state, "deals", state.game.key(state.work.start));
}
