// @ts-check
/** What is said beside the verdict: on the arrows, under the puzzle, as proof and as a command. */
import { claimedFrom, hintsHere, known } from "../state/known.js";
import { subject } from "../state/state.js";
import { beginsWith, ownSteps, positionAt } from "../state/work.js";
import { count } from "../words.js";
import { mistakeAhead } from "./score.js";

/** @import { State } from "../state/state.js" */

/** @typedef {ReadonlyMap<string, Note>} Advice by step */

/**
 * What is said of one arrow.
 *
 * @typedef {{badge: string, label: string, tone: "best" | "plain" | "safe" | "risky" | "fatal"}} Note
 */

/** @type {Note} */
export const FATAL = { badge: "✕", label: "fatal", tone: "fatal" };

/**
 * The steps from the position on screen that lose the game at once, and those that do not.
 *
 * @template P
 * @param {State<P>} state
 */
export function outlook({ game, work }) {
  const position = positionAt(work);
  const steps = game.solved(position) ? [] : (game.steps?.(position) ?? []);
  const outcomes = steps.flatMap((step) => {
    const after = game.apply(position, step);
    return after === null ? [] : [{ step, lost: Boolean(game.lost?.(after)) }];
  });
  return {
    fatal: outcomes.filter(({ lost }) => lost).map(({ step }) => step),
    safe: outcomes.filter(({ lost }) => !lost).map(({ step }) => step),
  };
}

/**
 * A hint's total on each arrow that is not fatal, or the arrows that were better than the player's mistake.
 *
 * @type {<P>(state: State<P>) => Advice}
 */
export const advice = (state) => {
  const totals = hintsHere(state)?.totals;
  /** @type {Map<string, Note>} */
  const notes = new Map();
  for (const step of totals ? [] : (mistakeAhead(state)?.better ?? [])) {
    notes.set(step, { badge: "", label: "better", tone: "best" });
  }
  for (const { step, length } of totals ?? []) {
    notes.set(step, totalNote(length, length === totals?.[0]?.length));
  }
  for (const step of totals ? outlook(state).fatal : []) {
    notes.set(step, FATAL);
  }
  return notes;
};

/** @type {(length: number | null, best: boolean) => Note} */
const totalNote = (length, best) => {
  if (length === null) {
    return { badge: "–", label: "no route found", tone: "plain" };
  }
  return { badge: String(length), label: `${length} in all`, tone: best ? "best" : "plain" };
};

/** @type {<P>(state: State<P>) => string} */
export const caption = ({ game, work, tool, notice }) => {
  const step = work.steps[work.cursor - 1];
  if (notice || !step) {
    return notice ?? game.tools.get(tool)?.help ?? game.help(work.start);
  }
  const text = `${work.cursor}. ${game.describe(step, positionAt(work))}`;
  return game.solved(positionAt(work)) ? `${text} Solved!` : text;
};

/**
 * The argument for the lower bound. It may be about an earlier position, which the heading then
 * names.
 *
 * @template P
 * @param {State<P>} state
 */
export function proof(state) {
  const { game, work } = state;
  const plan = known(state);
  if (!plan?.proof?.bound || plan.status === "NO_ROUTE") {
    return null;
  }
  const { bound, behind } = plan.proof;
  const from = work.cursor - behind;
  const where = behind === 0 ? "" : from === 0 ? " from the start" : ` from step ${from}`;
  return {
    heading: `Why no fewer than ${bound}${where}?`,
    ...game.explain(positionAt(work, from), plan.proof),
  };
}

/**
 * A route that is known for the position on screen, unless the timeline has it ahead.
 *
 * @template P
 * @param {State<P>} state
 */
export function routeToShow(state) {
  const route = known(state)?.steps ?? [];
  const { steps, cursor } = state.work;
  return beginsWith(steps.slice(cursor), route) ? null : route;
}

/**
 * The way back to the player's own steps, if a solution is shown in their place.
 *
 * @type {<P>(state: State<P>) => string | null}
 */
export const setAside = ({ game, work }) => {
  const own = work.solution ? ownSteps(game, work) : [];
  return beginsWith(work.steps, own) ? null : `Back to your ${count(own.length, game.noun)}`;
};

/**
 * The call that answers what the card speaks of, and which position that is.
 *
 * @template P
 * @param {State<P>} state
 */
export function command(state) {
  const { game, work } = state;
  const from = game.solved(positionAt(work)) ? claimedFrom(state) : subject(state);
  const earlier = from === 0 ? "the start" : `the position after ${count(from, game.noun)}`;
  const where = from === work.cursor ? "the position on screen" : earlier;
  const { algorithm, seconds } = work.options;
  const engine = algorithm ? ` with the ${algorithm} engine` : "";
  const limit = seconds ? `, in at most ${count(seconds, "second")}` : "";
  const caveat = algorithm === "GREEDY" ? " Its route may not be the shortest." : "";
  return {
    call: game.questions.plan(positionAt(work, from), work.options).call,
    purpose: `Solves ${where}${engine}${limit}.${caveat}`,
  };
}

/**
 * The call that draws the timeline, whichever of its positions is on screen.
 *
 * @template P
 * @param {State<P>} state
 */
export function pictureCommand({ game, work: { start, steps } }) {
  const route = steps.length > 0 ? ` and ${count(steps.length, game.noun)} from it` : "";
  return { call: game.picture(start, steps), purpose: `Saves a picture of the start${route}.` };
}
