// @ts-check
/** Keeps each puzzle's work, answers and running search in this browser tab, across a reload. */

/** @import { Memory } from "../state/session.js" */

/** Changes with the shape of a {@link Memory}, so that a new release never reads an old one. */
const PREFIX = "hopwise-2:";

/**
 * @param {string} name
 * @returns {Memory | null}
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Memory} memory
 */
export function remember(name, memory) {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(memory));
  } catch {
    // Storage may be turned off or full. The link still holds the work.
  }
}
