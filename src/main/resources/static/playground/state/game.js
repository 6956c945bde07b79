// @ts-check
/** What the state needs to know of a puzzle, and the service's answers in one shape for both. */

/** @import { Call } from "../api.js" */
/** @import { Fields } from "./link.js" */

/**
 * @template P a position: plain data, never changed once made
 * @typedef {object} Game
 * @property {string} name as in a link
 * @property {string} noun what a step is called
 * @property {string} routeNoun what a list of steps is called
 * @property {(start: P) => string} help how to play
 * @property {ReadonlyMap<string, {label: string, help: string}>} tools those that edit
 * @property {(position: P, step: string) => P | null} apply gives null for an illegal step
 * @property {(position: P, step: string) => string} whyNot explains an illegal step
 * @property {(position: P) => boolean} solved
 * @property {(position: P) => string | null} [lost] how the game was lost, such as "Caught by the egg"
 * @property {(position: P) => boolean} [amongEnemies]
 * @property {(position: P) => string[]} [steps] all that might be taken, where a step can lose
 * @property {(position: P) => boolean} [hasChance] whether it can only be played in the arcade
 * @property {(position: P) => string | null} [caution] what is odd about it, though allowed
 * @property {(position: P, proof: Proof) => {reasons: string[], method: string}} explain
 * @property {(position: P) => string} key equal for positions that have the same routes
 * @property {(step: string) => string} command the step as an order, such as "hop down left"
 * @property {(step: string, after: P) => string} describe
 * @property {(steps: number) => number} pace the milliseconds that a step takes at normal speed
 * @property {(text: string) => string[]} stepsIn the steps in a link, in any form that the service reads
 * @property {(fields: Fields) => {start: P, options: Options}} read throws for a damaged link
 * @property {(start: P, options: Options) => Fields} write
 * @property {(start: P, steps: readonly string[]) => Call} picture
 * @property {Questions<P>} questions
 */

/**
 * How Solve searches. These are no part of a position.
 *
 * @typedef {{algorithm?: string, seconds?: number}} Options
 */

/**
 * A call, and how to read the JSON that answers it.
 *
 * @template T
 * @typedef {{call: Call, read: (json: any) => T}} Question
 */

/**
 * @template P
 * @typedef {object} Questions
 * @property {(position: P, options: Options) => Question<Plan | Job>} plan
 * @property {(position: P) => Question<Plan>} check a brief plan, for which no job is watched
 * @property {(position: P) => Question<Hints>} hints
 * @property {(start: P, steps: readonly string[]) => Question<Review>} review
 * @property {(position: P) => Question<Solutions>} solutions
 * @property {(difficulty: string, enemies: boolean, like: P) => Question<Deal<P>>} random
 *     a puzzle under the same rule as `like`
 * @property {(date: string, enemies: boolean, like: P) => Question<Deal<P>>} daily
 * @property {(position: P, heuristic: string, weight: number) => Question<Trace>} [trace]
 * @property {{watch: (id: string) => Question<Job>, cancel: (id: string) => Question<Job>}} [jobs]
 */

/** @typedef {"OPTIMAL" | "FEASIBLE" | "NO_ROUTE" | "UNKNOWN"} Status */

/**
 * @typedef {object} Plan
 * @property {Status} status
 * @property {readonly string[]} steps
 * @property {number} lowerBound
 * @property {string} remarks whole sentences: why there is no route or no proof
 * @property {Proof | null} proof
 * @property {{row: number, col: number} | null} [blamed] the place that is why there is no route
 */

/**
 * @typedef {object} Proof
 * @property {number} bound
 * @property {number} behind how many steps ago the position was that it is about
 * @property {string} method
 * @property {string} text
 * @property {string} source
 */

/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} about the key of its position
 * @property {"QUEUED" | "RUNNING" | "SUCCEEDED" | "FAILED" | "CANCELLED"} state
 * @property {Plan} sofar
 * @property {Plan | null} plan once it has ended
 * @property {string | null} error
 */

/**
 * @typedef {object} Hints
 * @property {boolean} proved
 * @property {{step: string, length: number | null}[]} totals through each step
 * @property {Plan} plan through the best of them
 */

/**
 * @typedef {object} Review
 * @property {number | null} par null unless it is proved
 * @property {{index: number, lost: number, better: string[]}[]} mistakes
 */

/** @typedef {{count: string, complete: boolean, routes: string[][]}} Solutions */

/**
 * @typedef {object} Trace
 * @property {boolean} complete
 * @property {number | null} length of the route that this search found
 * @property {number | null} optimalLength
 * @property {number} expanded
 * @property {{f: number, expanded: number}[]} layers
 * @property {{parent: number | null, step: string, g: number, h: number}[]} steps the first expansions
 */

/**
 * @template P
 * @typedef {{start: P, par: number, remark?: string | null}} Deal the remark says which of the
 *     player's settings it does not keep to
 */

/** @param {string} notation such as "DL DR" */
export function stepsOf(notation) {
  return notation.split(" ").filter(Boolean);
}

/**
 * The steps of a review that lost something.
 *
 * @param {{lost: number | null, best: string[]}[]} steps
 * @returns {Review["mistakes"]}
 */
export function mistakesIn(steps) {
  return steps.flatMap(({ lost, best }, index) => (lost ? [{ index, lost, better: best }] : []));
}
