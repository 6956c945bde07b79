// @ts-check
/** What the answer card says of the position on screen. */
import { dealOfStart } from "../state/findings.js";
import { claimedFrom, fewest, hintsHere, known } from "../state/known.js";
import { isHeldUp } from "../state/search.js";
import { here } from "../state/state.js";
import { WANTS } from "../state/wants.js";
import { positionAt } from "../state/work.js";
import { capital, count, sentences } from "../words.js";
import { outlook } from "./notes.js";
import { mistakeAhead, score } from "./score.js";

/** @import { Plan } from "../state/game.js" */
/** @import { Topic } from "../state/line.js" */
/** @import { State } from "../state/state.js" */

/**
 * @typedef {object} Verdict
 * @property {"idle" | "busy" | "proved" | "done" | "open" | "hint" | "none" | "problem"} tone also its icon
 * @property {string} title
 * @property {string} detail
 * @property {[name: string, value: number][]} [facts]
 */

/** @typedef {<P>(state: State<P>) => Verdict | null} Part */

/** @type {<P>(state: State<P>) => Verdict} */
export const verdict = (state) =>
  failure(state) ??
  waiting(state) ??
  chancy(state) ??
  lost(state) ??
  cornered(state) ??
  hint(state) ??
  searching(state) ??
  finished(state) ??
  mistake(state) ??
  planned(state) ??
  unanswered(state);

/**
 * A question that the page asked unprompted does not take over the card when it fails.
 *
 * @type {Part}
 */
const failure = (state) => {
  const { problem } = state;
  return problem?.about === here(state) && !WANTS.has(problem.topic)
    ? { tone: "problem", title: problem.title, detail: problem.detail }
    : null;
};

/** @type {Part} */
const waiting = (state) => {
  const { asking, search } = state;
  const open = [asking.hints, asking.puzzle, search?.phase === "asked" && search.about];
  return open.includes(here(state))
    ? { tone: "busy", title: "Asking…", detail: "Waiting for the service." }
    : null;
};

/** @type {Part} */
const lost = ({ game, work }) => {
  const title = game.lost?.(positionAt(work));
  return title ? { tone: "none", title, detail: "Undo or step back, and try another way." } : null;
};

/** @type {Part} */
const chancy = ({ game, work }) => {
  const detail = "A wanderer moves at random, so no route is sure. Play this level in the Arcade.";
  return game.hasChance?.(work.start) ? { tone: "idle", title: "A game of chance", detail } : null;
};

/**
 * Said only once the player has asked, like the marks on the fatal arrows.
 *
 * @type {Part}
 */
const cornered = (state) => {
  const { game, work } = state;
  const asked = state.hinted === here(state) || known(state)?.status === "NO_ROUTE";
  const { fatal, safe } = outlook(state);
  const way = work.cursor > 0 ? "Undo or step back, and try another way." : "There is no route.";
  return asked && fatal.length > 0 && safe.length === 0
    ? { tone: "none", title: "Cornered", detail: `Every ${game.noun} from here is fatal. ${way}` }
    : null;
};

/** @type {Part} */
const searching = (state) => {
  const { search } = state;
  if (search?.about !== here(state) || search.phase !== "running") {
    return null;
  }
  const detail = "The route is proved shortest when the two lines meet.";
  return isHeldUp(search)
    ? { tone: "busy", title: "Waiting its turn…", detail: "The service has no worker free yet." }
    : { tone: "busy", title: "Searching…", detail };
};

/** @type {Part} */
const hint = (state) => {
  const hints = hintsHere(state);
  if (!hints) {
    return null;
  }
  const { noun, command } = state.game;
  const [best] = hints.totals;
  if (!best?.length) {
    return hints.plan.status === "NO_ROUTE"
      ? noRoute(hints.plan)
      : { tone: "open", title: "No hint yet", detail: "No route was found in time." };
  }
  const proved = best.length <= hints.plan.lowerBound ? "proved shortest" : "not proved shortest";
  const totals = hints.proved
    ? ". Each arrow shows the shortest total through it."
    : `, ${proved}. Each arrow shows the best total found through it.`;
  return {
    tone: "hint",
    title: capital(command(best.step)),
    detail: `${count(best.length, noun)} from here${totals}`,
  };
};

/** @type {Part} */
const finished = (state) => {
  const { game, work } = state;
  if (!game.solved(positionAt(work))) {
    return null;
  }
  // A game ends when it is first solved, even if the player goes on.
  const given = work.cursor > (work.solution?.from ?? work.cursor);
  const length = given ? work.cursor : work.positions.findIndex(game.solved);
  if (length === 0) {
    return {
      tone: "proved",
      title: "Already solved",
      detail: `This needs no ${game.noun} at all.`,
    };
  }
  const title = `Solved in ${count(length, game.noun)}`;
  return { title, ...(given ? solutionEnded(state) : gameEnded(state)) };
};

/** @type {<P>(state: State<P>) => Omit<Verdict, "title">} */
const solutionEnded = (state) => {
  const { game, work } = state;
  const from = claimedFrom(state);
  const plan = known(state, from);
  const length = work.cursor - from;
  const after = from ? `after ${game.noun} ${from}, ` : "";
  if (length <= (from ? (plan?.lowerBound ?? 0) : fewest(state))) {
    const whole = `proved shortest: no ${game.routeNoun} has fewer`;
    const claim = from ? `${after}the rest is proved shortest` : whole;
    return { tone: "proved", detail: sentences(claim) };
  }
  if (plan && plan.steps.length < length) {
    const better = `${after}it can be done in ${count(plan.steps.length, game.noun)}`;
    return { tone: "open", detail: sentences("not the shortest", better) };
  }
  return unproved(state, plan?.remarks);
};

/** @type {<P>(state: State<P>, remarks?: string) => Omit<Verdict, "title">} */
const unproved = (state, remarks) =>
  awaited(state, "check", "Checking whether that is shortest…", "not checked yet") ?? {
    tone: "open",
    detail: sentences("not proved shortest", remarks),
  };

/**
 * What to say while an unprompted question has no answer.
 *
 * @type {<P>(state: State<P>, topic: Topic, busy: string, failed: string) => Omit<Verdict, "title"> | null}
 */
const awaited = (state, topic, busy, failed) => {
  const { asking, problem } = state;
  if (!WANTS.get(topic)?.(state)) {
    return null;
  }
  const cause = problem?.topic === topic ? [problem.title, problem.detail] : null;
  return asking[topic] && !cause
    ? { tone: "busy", detail: busy }
    : { tone: "open", detail: sentences(failed, ...(cause ?? [])) };
};

/** @type {<P>(state: State<P>) => Omit<Verdict, "title">} */
const gameEnded = (state) => {
  const { game } = state;
  const result = score(state);
  const pending = awaited(state, "review", "Comparing that with par…", "par is not known yet");
  if (pending) {
    return pending;
  }
  if (!result) {
    return { tone: "open", detail: "Not proved shortest: par was not found in time." };
  }
  const over = result.length - result.par;
  return over === 0
    ? { tone: "proved", detail: `That is par. No ${game.routeNoun} is shorter. Well played!` }
    : { tone: "done", detail: `That is ${over} over par, which is ${result.par}.` };
};

/** @type {Part} */
const mistake = (state) => {
  const { noun, command } = state.game;
  const ahead = mistakeAhead(state);
  return ahead
    ? {
        tone: "hint",
        title: `Better: ${command(ahead.better[0] ?? "")}`,
        detail: `Here you chose to ${command(ahead.step)}, which lost ${count(ahead.lost, noun)}.`,
      }
    : null;
};

/** @type {Part} */
const planned = (state) => {
  const plan = known(state);
  if (!plan) {
    return null;
  }
  const { game, work } = state;
  const left = plan.steps.length;
  const title = count(left, game.noun) + (work.cursor ? " to go" : "");
  /** @type {NonNullable<Verdict["facts"]>} */
  const facts = [
    ["played", work.cursor],
    ["in all", work.cursor + left],
  ];
  /** @type {typeof facts} */
  const bound = plan.lowerBound > 0 ? [["at least", plan.lowerBound]] : [];
  /** @type {Record<Plan["status"], Verdict>} */
  const verdicts = {
    OPTIMAL: { tone: "proved", title, detail: "Proved shortest from here.", facts },
    FEASIBLE: { title, ...unproved(state, plan.remarks), facts: [...bound, ...facts] },
    NO_ROUTE: noRoute(plan),
    UNKNOWN: { tone: "open", title: "No answer yet", detail: plan.remarks, facts: bound },
  };
  return verdicts[plan.status];
};

/** @type {(plan: Plan) => Verdict} */
const noRoute = ({ remarks }) => ({
  tone: "none",
  title: "No route",
  detail: sentences("proved impossible", remarks),
});

/** @type {<P>(state: State<P>) => Verdict} */
const unanswered = (state) => {
  const { game, work } = state;
  const deal = dealOfStart(state);
  const title = work.cursor ? "Your turn" : "Ready";
  if (!deal) {
    const detail = `Play it yourself, or let Solve find the fewest ${game.noun}s from here.`;
    return { tone: "idle", title, detail };
  }
  return {
    tone: "idle",
    title,
    detail: `${deal.name}. Can you finish it in ${count(deal.par, game.noun)}?`,
    facts: [
      ["played", work.cursor],
      ["par", deal.par],
    ],
  };
};
