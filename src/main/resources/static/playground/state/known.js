// @ts-check
/**
 * All that the findings imply for a place on the timeline. The page reads routes and bounds only
 * through here, so it cannot show one for another position, nor a worse one than it has.
 */
import { dealOfStart, filed, hasRoute, least, merge, reviewOfOwn } from "./findings.js";
import { positionAt } from "./work.js";

/** @import { Plan } from "./game.js" */
/** @import { State } from "./state.js" */

/**
 * The best plan for a place on the timeline. A hint's route improves a plan, but is none by
 * itself: that would give away more than the player asked for.
 *
 * @template P
 * @param {State<P>} state
 * @returns {Plan | undefined}
 */
export function known(state, cursor = state.work.cursor) {
  const { game, work, findings } = state;
  const about = game.key(positionAt(work, cursor));
  const plans = findings.plans.flatMap((plan) => carried(state, plan, cursor));
  const shown = solutionAhead(state, cursor);
  const [first, ...others] = shown ? [shown, ...plans] : plans;
  return first && (filed(state, "plans", about) || shown || plans.some(hasRoute))
    ? merge(first, ...others, filed(state, "hints", about)?.plan)
    : undefined;
}

/**
 * What is left at `cursor` of a plan for that place or an earlier one. Its bound falls by one with
 * each step, and its route holds as long as the timeline has kept to it.
 *
 * @template P
 * @param {State<P>} state
 * @param {Plan & {about: string}} plan
 * @param {number} cursor
 * @returns {Plan[]}
 */
function carried({ game, work }, plan, cursor) {
  /** @type {Plan[]} */
  const left = [];
  for (let from = cursor; from >= 0; from--) {
    const behind = cursor - from;
    const kept =
      behind <= plan.steps.length &&
      plan.steps.every((step, i) => i >= behind || step === work.steps[from + i]);
    // A key is slow to make, so a plan that the steps have left is sought only where routes begin.
    const likely = kept || from === 0 || from === work.solution?.from;
    if (likely && game.key(positionAt(work, from)) === plan.about) {
      left.push({
        ...plan,
        ...(kept ? { steps: plan.steps.slice(behind) } : { status: "UNKNOWN", steps: [] }),
        lowerBound: plan.lowerBound - behind,
        remarks: kept || plan.status !== "NO_ROUTE" ? plan.remarks : "",
        proof: plan.proof && { ...plan.proof, behind },
      });
    }
  }
  return left;
}

/**
 * The rest of the solution on the timeline, which is a route whoever wrote it.
 *
 * @template P
 * @param {State<P>} state
 * @param {number} cursor
 * @returns {Plan | undefined}
 */
export function solutionAhead({ game, work }, cursor) {
  const { solution, steps } = work;
  return solution && cursor >= solution.from && game.solved(positionAt(work, steps.length))
    ? { status: "FEASIBLE", steps: steps.slice(cursor), lowerBound: 0, remarks: "", proof: null }
    : undefined;
}

/**
 * The hints that were asked for in the position on screen, best first.
 *
 * @template P
 * @param {State<P>} state
 */
export function hintsHere(state) {
  const { game, work, hinted } = state;
  const position = positionAt(work);
  const hints = hinted === game.key(position) ? filed(state, "hints", hinted) : undefined;
  if (!hints) {
    return undefined;
  }
  const plan = known(state) ?? hints.plan;
  const totals = hints.totals.map(({ step, length }) => {
    const next = game.apply(position, step);
    const onward = next === null ? undefined : filed(state, "plans", game.key(next));
    const begun = plan.steps[0] === step ? plan.steps.length : null;
    const joined = onward && hasRoute(onward) ? onward.steps.length + 1 : null;
    return { step, length: least(length, begun, joined) };
  });
  const rank = (/** @type {number | null} */ length) => length ?? Number.MAX_VALUE;
  return { ...hints, plan, totals: totals.toSorted((a, b) => rank(a.length) - rank(b.length)) };
}

/**
 * Where the claim for a finished game begins: at the start, unless only a solution that began later
 * can be judged.
 *
 * @template P
 * @param {State<P>} state
 */
export function claimedFrom(state) {
  const { solution, cursor } = state.work;
  const from = solution && cursor >= solution.from ? solution.from : 0;
  return from > 0 && fewest(state) < cursor ? from : 0;
}

/**
 * A length that no route from the start is shorter than.
 *
 * @template P
 * @param {State<P>} state
 */
export function fewest(state) {
  return Math.max(known(state, 0)?.lowerBound ?? 0, dealOfStart(state)?.par ?? 0);
}

/**
 * The fewest steps from the start, if a review, the deal or a plan has proved them.
 *
 * @template P
 * @param {State<P>} state
 */
export function parOf(state) {
  const plan = known(state, 0);
  const planned = plan?.status === "OPTIMAL" ? plan.steps.length : null;
  return reviewOfOwn(state)?.par ?? dealOfStart(state)?.par ?? planned;
}

/**
 * The place on the timeline whose shortest solutions are worth counting, and their count once it
 * is known: where a proved solution begins, or the start of a game that has been given its par.
 *
 * @template P
 * @param {State<P>} state
 */
export function countShown(state) {
  const { game, work } = state;
  const from = work.solution?.from ?? 0;
  const proved = work.solution
    ? known(state, from)?.status === "OPTIMAL"
    : reviewOfOwn(state) && parOf(state);
  if (!proved) {
    return undefined;
  }
  const about = game.key(positionAt(work, from));
  return { from, about, solutions: filed(state, "solutions", about) };
}
