// @ts-check
import { set } from "./dom.js";

/**
 * Names an arrow that takes a step, and puts on it what is known of that step.
 *
 * @param {HTMLElement} arrow
 * @param {string} name
 * @param {import("../view/notes.js").Note | undefined} advice
 */
export function advise(arrow, name, advice) {
  set(arrow, {
    "aria-label": advice ? `${name}, ${advice.label}` : name,
    "data-hint": advice ? (advice.tone === "best" ? "★" : "") + advice.badge : "",
  });
  for (const tone of ["best", "safe", "risky", "fatal"]) {
    arrow.classList.toggle(tone, advice?.tone === tone);
  }
}
