// @ts-check
/**
 * The questions that the page asks unprompted. Each is a function of the state alone, so it is
 * asked whenever its answer is missing, however that came about, and dropped when it is not.
 */
import { dealOfStart, file, filed, filePlan, merge, reviewOfOwn } from "./findings.js";
import { countShown, known, solutionAhead } from "./known.js";
import { searchesStudied } from "./study.js";
import { positionAt } from "./work.js";

/** @import { Deal } from "./game.js" */
/** @import { Topic, Want } from "./line.js" */
/** @import { State } from "./state.js" */

/** @typedef {<P>(state: State<P>) => Want<State<P>> | null} Wanting */

/**
 * A game that the player has finished is compared with par.
 *
 * @type {Wanting}
 */
const review = (state) => {
  const { game, work } = state;
  const own = work.cursor <= (work.solution?.from ?? work.cursor);
  if (!own || !game.solved(positionAt(work)) || game.solved(work.start) || reviewOfOwn(state)) {
    return null;
  }
  const about = game.key(work.start);
  const steps = work.steps.slice(0, work.positions.findIndex(game.solved));
  return {
    about: about + steps,
    question: () => game.questions.review(work.start, steps),
    accept: (later, answer) => file(later, "reviews", { ...answer, about, steps }),
  };
};

/** @type {Wanting} */
const solutions = (state) => {
  const { game, work } = state;
  const counted = countShown(state);
  return counted && !counted.solutions
    ? {
        about: counted.about,
        question: () => game.questions.solutions(positionAt(work, counted.from)),
        accept: (later, answer) => file(later, "solutions", { ...answer, about: counted.about }),
      }
    : null;
};

/**
 * Anyone can write a link, so only the service can say whether a solution in one is shortest.
 *
 * @type {Wanting}
 */
const check = (state) => {
  const { game, work } = state;
  const from = work.solution?.from ?? 0;
  const route = solutionAhead(state, from);
  const about = game.key(positionAt(work, from));
  return route && !filed(state, "plans", about) && known(state, from)?.status !== "OPTIMAL"
    ? {
        about,
        question: () => game.questions.check(positionAt(work, from)),
        accept: (later, plan) => filePlan(later, about, merge(route, plan)),
      }
    : null;
};

/**
 * Likewise, a link's puzzle gets the name and par of a day only if it is that day's.
 *
 * @type {Wanting}
 */
const day = (state) => {
  const { game, work } = state;
  const { day: date, start } = work;
  return date && !dealOfStart(state)
    ? {
        about: date + game.key(start),
        question: () => game.questions.daily(date, game.amongEnemies?.(start) ?? false, start),
        accept: (later, deal) => fileDeal(later, deal, date),
      }
    : null;
};

/** @type {Wanting} */
const trace = (state) => {
  const { game, work } = state;
  const { trace: ask } = game.questions;
  const missing = searchesStudied(state).filter((search) => !search.trace);
  const next = missing.find(({ chosen }) => chosen) ?? missing[0];
  return ask && next && !game.hasChance?.(work.start)
    ? {
        about: next.about,
        question: () => ask(work.start, next.heuristic, next.weight),
        accept: (later, answer) => file(later, "traces", { ...answer, about: next.about }),
      }
    : null;
};

/** @type {ReadonlyMap<Topic, Wanting>} */
export const WANTS = new Map([
  ["review", review],
  ["solutions", solutions],
  ["check", check],
  ["day", day],
  ["trace", trace],
]);

/** @type {<P>(state: State<P>, deal: Deal<P>, date: string | null) => State<P>} */
export const fileDeal = (state, { start, par }, date) =>
  file(state, "deals", {
    about: state.game.key(start),
    par,
    name: date ? `The puzzle of ${date}` : "A new puzzle",
  });
