// @ts-check
/** Pyramids and routes as people type them. A link takes the forms that the service takes. */
import { WAIT } from "./puzzle.js";

/** A hop by its short or long name, a wait, or else a word that is no move. */
const MOVE = /(?:(u)p?|d(?:own)?)[-_ ]?(?:(l)(?:eft)?|r(?:ight)?)|(w)(?:ait)?|([^\s.,;/|-]+)/gi;
const SEPARATORS = /[\s,;/|]+/;

/** What may end a row. The first kind that the text has is the one that counts. */
const ROW_ENDS = [/[\r\n]+/, /[/|;]|(?<=[\w.?])-(?=[\w.?])| - /];

/**
 * @param {string} text such as "dl.ur", "DLUR" or "down left, wait"
 * @returns {string[]} each move's notation; a word that is no move stays as it was typed
 */
export function movesIn(text) {
  return Array.from(
    text.matchAll(MOVE),
    ([, up, left, wait, other]) => other ?? (wait ? WAIT : (up ? "U" : "D") + (left ? "L" : "R")),
  );
}

/**
 * @param {string} text such as "0-01-1.0", "0/01/1.0" or "0 01 1.0"
 * @returns {string[]} the rows, whatever their lengths
 */
export function rowsIn(text) {
  for (const end of ROW_ENDS) {
    const rows = text.split(end).map((row) => row.split(SEPARATORS).join(""));
    if (rows.filter(Boolean).length > 1) {
      return rows.filter(Boolean);
    }
  }
  const words = text.split(SEPARATORS).filter(Boolean);
  const ungrouped = words.length === 1 || words.every((word) => word.length === 1);
  return ungrouped ? triangle(words.join("")) : words;
}

/** @param {string} marks they fill the rows from the top */
function triangle(marks) {
  const rows = [];
  for (let at = 0; at < marks.length; at += rows.length) {
    rows.push(marks.slice(at, at + rows.length + 1));
  }
  return rows;
}
