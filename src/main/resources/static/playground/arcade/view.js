// @ts-check
/** What the arcade says of its state: in the card, under the pyramid, and on the buttons. */
import { figureOf } from "../qbert/enemies.js";
import { catcher, cubesLeft, discRidden, landingOf, movesOf, solved } from "../qbert/puzzle.js";
import { key } from "../qbert/questions.js";
import { howToMove, moveMade } from "../qbert/report.js";
import { FATAL } from "../view/notes.js";
import { count, sentences } from "../words.js";
import { adviceHere, isOpen, isOver, positionShown, turnShown } from "./state.js";
import { planWithoutEnemies } from "./wants.js";

/** @import { Cube, Puzzle } from "../qbert/puzzle.js" */
/** @import { Note } from "../view/notes.js" */
/** @import { Verdict } from "../view/verdict.js" */
/** @import { State } from "./state.js" */

/** How much of the autopilot's route is drawn and listed. More would cover the pyramid. */
const MOVES_AHEAD = 8;

/** @type {(state: State) => Verdict} */
export const verdict = (state) => {
  const { problem, work } = state;
  if (problem && problem.topic !== "par") {
    return { tone: "problem", title: problem.title, detail: problem.detail };
  }
  const par = parOf(state);
  /** @type {NonNullable<Verdict["facts"]>} */
  const facts = [["turns", turnShown(work)]];
  if (par !== null) {
    facts.push(["par, without enemies", par]);
  }
  return { ...(isOver(positionShown(work)) ? ended(state) : going(state)), facts };
};

/** @param {State} state */
function parOf(state) {
  const plan = planWithoutEnemies(state);
  return plan?.status === "OPTIMAL" ? plan.steps.length : null;
}

/** @type {(state: State) => Verdict} */
const ended = (state) => {
  const [position, turns, par] = [positionShown(state.work), turnShown(state.work), parOf(state)];
  const title = caught(position);
  if (title) {
    const left = `${count(cubesLeft(position), "cube")} to go`;
    const detail = `Lost in turn ${turns}, with ${left}. ${sentences(wayBack(state))}`;
    return { tone: "none", title, detail };
  }
  const won = `Won in ${count(turns, "turn")}`;
  if (par === null) {
    return { tone: "done", title: won, detail: "Par for this pyramid is not known." };
  }
  return turns === par
    ? { tone: "proved", title: won, detail: "That is par, even without enemies. Well played!" }
    : {
        tone: "done",
        title: won,
        detail: `That is ${turns - par} over par, which is ${par} without enemies.`,
      };
};

/**
 * How to take back the last move. Undo does not after a reload, a link or the autopilot's flight.
 *
 * @param {State} state
 */
function wayBack({ past, work }) {
  const before = past.at(-1);
  const undoes = before?.round === work.round && before.cursor === turnShown(work) - 1;
  return undoes ? "Undo takes that move back" : "Step back ‹ to try another move";
}

/** @param {Puzzle} position */
function caught(position) {
  const enemy = catcher(position);
  return enemy ? `Caught by the ${figureOf(position, enemy)}` : null;
}

/** @type {(state: State) => Verdict} */
const going = (state) => {
  const { flight, chances, work } = state;
  const left = cubesLeft(positionShown(work));
  const title = left > 0 ? `${count(left, "cube")} to go` : "Now reach the flag";
  const advice = chances ? adviceHere(state) : null;
  if (advice?.risks.every(({ risk }) => risk === 1)) {
    const detail = sentences("Every move from here ends in a capture", wayBack(state));
    return { tone: "none", title: "Cornered", detail };
  }
  if (flight) {
    return { tone: "hint", title, detail: `${intention(state)} Any move of yours takes over.` };
  }
  if (planWithoutEnemies(state)?.status === "NO_ROUTE") {
    const detail = "This pyramid cannot be finished, even without enemies.";
    return { tone: "none", title: "No route", detail };
  }
  const turns = count(state.advice?.lookahead ?? 0, "turn");
  const detail =
    chances && state.advice
      ? `Each move shows its chance of capture within ${turns}, if you then play only to stay alive.`
      : "Enemies move only when you do, so take your time.";
  return { tone: "idle", title, detail };
};

/** @param {State} state */
function intention(state) {
  const route = routeAhead(state);
  const more = route.length > MOVES_AHEAD ? `, and ${route.length - MOVES_AHEAD} more` : "";
  return route.length > 0
    ? `The autopilot intends ${route.slice(0, MOVES_AHEAD).join(" ")}${more}.`
    : "The autopilot is thinking.";
}

/**
 * The autopilot's route from the position on screen. Until the service has answered for this
 * position, that is the rest of its last route, so that the drawing does not flicker.
 *
 * @param {State} state
 */
function routeAhead(state) {
  const { flight, advice, work, gesture } = state;
  if (!flight || !advice) {
    return [];
  }
  if (advice.about === key(positionShown(work))) {
    return advice.intended;
  }
  return gesture === flight ? advice.intended.slice(1) : [];
}

/**
 * The cubes that the autopilot's next moves lead to, beginning with the hopper's own.
 *
 * @param {State} state
 * @returns {Cube[]}
 */
export function trail(state) {
  let position = positionShown(state.work);
  const cubes = [position.start];
  for (const step of routeAhead(state).slice(0, MOVES_AHEAD)) {
    const ridden = discRidden(position, step);
    const discs = position.discs.filter((disc) => disc !== ridden);
    position = { ...position, start: landingOf(position, step), discs };
    cubes.push(...(ridden ? [ridden] : []), position.start);
  }
  return cubes;
}

/**
 * Each move's chance of capture. The service leaves out a move that lands on an enemy.
 *
 * @param {State} state
 * @returns {import("../view/notes.js").Advice}
 */
export function chanceNotes(state) {
  const position = positionShown(state.work);
  const advice = state.chances ? adviceHere(state) : null;
  const open = advice ? movesOf(position).filter((step) => isOpen(position, step)) : [];
  return new Map(
    open.map((step) => {
      const risk = advice?.risks.find((each) => each.step === step)?.risk;
      return [step, risk === undefined ? FATAL : riskNote(risk)];
    }),
  );
}

/**
 * Rounding never makes a risk look like none, or like a certainty.
 *
 * @param {number} risk
 * @returns {Note}
 */
function riskNote(risk) {
  const percent = Math.round(100 * risk);
  const tiny = percent === 0 && risk > 0;
  const nearlyAll = percent === 100 && risk < 1;
  const badge = tiny ? "<1%" : nearlyAll ? ">99%" : `${percent}%`;
  const tone = risk === 0 ? "safe" : risk === 1 ? "fatal" : "risky";
  return { badge, label: `${badge} chance of capture`, tone };
}

/**
 * The line under the pyramid. On a phone it is in sight when the card is not, so it too gives par.
 *
 * @param {State} state
 */
export function caption(state) {
  const { notice, work } = state;
  const [position, turn, par] = [positionShown(work), turnShown(work), parOf(state)];
  const step = work.moves[turn - 1];
  if (notice || !step) {
    return notice ?? howToMove(position);
  }
  const score = solved(position) && par !== null ? `Par without enemies is ${par}` : null;
  const remedy = catcher(position) ? wayBack(state) : null;
  return `${turn}. ${sentences(moveMade(step, position), score, remedy)}`;
}
