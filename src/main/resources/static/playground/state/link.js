// @ts-check
/** The work as the fields of a link. Anyone can write a link, so reading trusts nothing. */
import { Problem } from "../problem.js";
import { quote } from "../words.js";
import { layOut, ownSteps, sameSteps, unplayed } from "./work.js";

/** @import { Game } from "./game.js" */
/** @import { Work } from "./work.js" */

/** @typedef {Record<string, string>} Fields */

/** As many as the service verifies. */
const MOST_STEPS = 10_000;

/** @param {string} fault */
export function damaged(fault) {
  return new Problem("This link is damaged", fault);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} expected
 */
export function badField(name, value, expected) {
  return damaged(`Its ${name} is ${quote(value)}, which is not ${expected}.`);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(name, value, least, most) {
  if (!/^\s*\d+(\.0+)?\s*$/.test(value) || Number(value) < least || Number(value) > most) {
    throw badField(name, value, `a whole number from ${least} to ${most}`);
  }
  return Number(value);
}

/**
 * @param {string} name
 * @param {string} value in either case
 * @param {string[]} choices
 */
export function oneOf(name, value, choices) {
  const choice = choices.find((each) => each.toLowerCase() === value.trim().toLowerCase());
  if (choice === undefined) {
    throw badField(name, value, `one of ${choices.join(", ")}`);
  }
  return choice;
}

/** @param {Fields} fields those that are left when every known one has been taken */
export function refuseOthers(fields) {
  const [name] = Object.keys(fields);
  if (name !== undefined) {
    throw damaged(`It has a field ${quote(name)}, which this puzzle lacks.`);
  }
}

/**
 * @template P
 * @param {Game<P>} game
 * @param {Fields} fields
 * @returns {Work<P>}
 */
export function readWork(game, { steps = "", at = "0", solution, own, day, ...puzzle }) {
  const { start, options } = game.read(puzzle);
  if (day !== undefined && !/^\d{4}-\d\d-\d\d$/.test(day)) {
    throw badField("day", day, "a date, such as 2026-12-25");
  }
  const parts = { ...unplayed(start, options), day: day ?? null };
  const shown = readSteps(game, start, steps);
  const cursor = wholeNumber("current step", at, 0, shown.length);
  if (solution === undefined) {
    refuseOthers(own === undefined ? {} : { own });
    return layOut(game, { ...parts, own: shown, cursor });
  }
  const from = wholeNumber("solution’s first step", solution, 0, shown.length);
  return layOut(game, {
    ...parts,
    own: own === undefined ? shown.slice(0, from) : readSteps(game, start, own),
    solution: { from, steps: shown },
    cursor,
  });
}

/**
 * @template P
 * @param {Game<P>} game
 * @param {Work<P>} work
 * @returns {Fields}
 */
export function writeWork(game, work) {
  const { start, options, day, steps, solution, cursor } = work;
  const own = ownSteps(game, work);
  return {
    ...game.write(start, options),
    ...(day && { day }),
    ...(solution && !sameSteps(own, steps.slice(0, solution.from)) && { own: own.join(".") }),
    ...(solution && { solution: String(solution.from) }),
    ...(steps.length > 0 && { steps: steps.join("."), at: String(cursor) }),
  };
}

/**
 * @param {string} name the puzzle's
 * @param {Fields} fields
 */
export function address(name, fields) {
  return `#${name}?${new URLSearchParams(fields)}`;
}

/**
 * @template P
 * @param {Game<P>} game
 * @param {P} start
 * @param {string} text
 */
function readSteps(game, start, text) {
  const own = game.stepsIn(text);
  if (own.length > MOST_STEPS) {
    throw damaged(`It has ${own.length} steps; the limit is ${MOST_STEPS}.`);
  }
  const legal = layOut(game, { ...unplayed(start, {}), own }).steps.length;
  if (legal < own.length) {
    throw badField(`step ${legal + 1}`, own[legal] ?? "", `a legal ${game.noun}`);
  }
  return own;
}
