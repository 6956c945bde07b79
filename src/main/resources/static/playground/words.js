// @ts-check
/** Numbers and quotations as they appear in messages. */

const LONGEST_QUOTE = 40;

/**
 * @param {number} n
 * @param {string} noun
 */
export function count(n, noun) {
  return `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
}

/** @param {number} n */
export function number(n) {
  return n.toLocaleString("en");
}

/** @param {number} millis */
export function duration(millis) {
  return millis < 1000 ? `${Number(millis.toPrecision(2))} ms` : `${(millis / 1000).toFixed(1)} s`;
}

/** @param {string} text */
export function quote(text) {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** @param {string} phrase the service's reasons are written in lower case, without a full stop */
export function sentence(phrase) {
  return capital(phrase) + (/[.!?]$/.test(phrase) ? "" : ".");
}

/** @param {(string | null | undefined)[]} phrases those that are missing are left out */
export function sentences(...phrases) {
  return phrases.flatMap((phrase) => (phrase ? [sentence(phrase)] : [])).join(" ");
}

/** @param {string} phrase */
export function capital(phrase) {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** @param {string} digits a whole number of any size; one too long to read is rounded down */
export function largeNumber(digits) {
  if (digits.length <= 15) {
    return number(Number(digits));
  }
  const power = String(digits.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(+digit));
  return `${digits.charAt(0)}.${digits.slice(1, 3)} × 10${power}`;
}
