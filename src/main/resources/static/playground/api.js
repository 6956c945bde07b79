// @ts-check
/** Calls to the service. Paths are relative, so they keep any prefix that the page was served under. */
import { Problem } from "./problem.js";
import { count, sentence } from "./words.js";

/**
 * @typedef {object} Call
 * @property {string} path
 * @property {"GET" | "POST"} method
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 */

const PATIENCE_MILLIS = 30_000;

/** Statuses that pass by themselves. Any other failure of the service's is tried a few times. */
const TEMPORARY = new Map([
  [429, "Too many requests"],
  [502, "The service cannot be reached"],
  [503, "The service is busy"],
  [504, "The service did not answer"],
]);

/**
 * @param {Call} call
 * @param {AbortSignal} [signal] hanging up also ends the service's work on the call
 * @returns {Promise<unknown>} the answer's JSON; any failure is a {@link Problem}
 */
export async function send({ path, method, body, headers }, signal) {
  const response = await fetch(path, {
    method,
    headers: { ...(body && { "Content-Type": "application/json" }), ...headers },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MILLIS), ...(signal ? [signal] : [])]),
  }).catch(() => {
    throw new Problem("The service cannot be reached", "Check your connection.", 1);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) {
    throw refusal(response, answer?.detail);
  }
  if (answer === null) {
    throw new Problem("The answer cannot be read", "It was cut short, or is not JSON.", 1, true);
  }
  return answer;
}

/**
 * @param {Response} response
 * @param {unknown} detail from a problem document; a proxy's own error page has none
 */
export function refusal({ status, headers }, detail) {
  const cause = typeof detail === "string" ? sentence(detail) : `The status was ${status}.`;
  const temporary = TEMPORARY.get(status) ?? (status >= 500 && "The service failed");
  if (!temporary) {
    return new Problem("The service refused that", cause);
  }
  const seconds = Number(headers.get("Retry-After"));
  const pause = seconds > 0 ? ` It asks for a pause of ${count(seconds, "second")}.` : "";
  return new Problem(temporary, cause + pause, seconds > 0 ? seconds : 1, !TEMPORARY.has(status));
}
