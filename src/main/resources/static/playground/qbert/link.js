// @ts-check
/** A puzzle as the fields of a link, such as `rows=3&colours=0-01-1.0&rule=ONCE&discs=L1.R2`. */

import { ALGORITHMS } from "../state/algorithms.js";
import { badField, damaged, oneOf, wholeNumber } from "../state/link.js";
import { count } from "../words.js";
import { readEnemies, writeEnemy } from "./enemy-link.js";
import {
  AMBUSH_HOPS,
  ANY,
  APEX,
  ARCADE_ROWS,
  fault,
  highestColour,
  MAX_ROWS,
  MAX_SECONDS,
  MISSING,
  mark,
  nameOf,
  pyramid,
  RULES,
  same,
} from "./puzzle.js";
import { discPlace, positionRequest } from "./request.js";
import { rowsIn } from "./typed.js";

/** @import { Options } from "../state/game.js" */
/** @import { Fields } from "../state/link.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */

/** Stands for "?", which a link would have to escape. */
const ANY_IN_LINK = "x";

/**
 * @param {Puzzle} start
 * @param {Options} options
 * @returns {Fields}
 */
export function write(start, { algorithm, seconds }) {
  return {
    ...writeStart(start),
    ...(algorithm && { algorithm }),
    ...(seconds && { seconds: String(seconds) }),
  };
}

/**
 * The rule comes after the colours, because chat apps cut a final "." off a link.
 *
 * @param {Puzzle} puzzle
 * @returns {Fields}
 */
export function writeStart(puzzle) {
  const { rows, rule, colours, target, start, end, discs, avoid } = positionRequest(puzzle);
  const discNames = discs?.map((d) =>
    "at" in d ? `${d.at.row}-${d.at.col}` : d.side.charAt(0) + d.row,
  );
  return {
    rows: String(rows),
    ...(colours && { colours: colours.join("-") }),
    ...(target && {
      target: target
        .join("-")
        .replaceAll(ANY, ANY_IN_LINK)
        .replaceAll(MISSING, highestColour(rule)),
    }),
    rule,
    ...(start && { start: writeCube(start) }),
    ...(end && { end: writeCube(end) }),
    ...(discNames && { discs: discNames.join(".") }),
    ...(!same(puzzle.landing, APEX) && { landing: writeCube(puzzle.landing) }),
    ...(avoid && {
      avoid: avoid.map(({ hop, cube }) => `${hop}-${cube.row}-${cube.col}`).join("."),
    }),
    ...(puzzle.mayWait && { mayWait: "true" }),
    ...Object.fromEntries(puzzle.enemies.flatMap(writeEnemy)),
  };
}

/**
 * @param {Fields} fields
 * @returns {{start: Puzzle, options: Options}}
 */
export function read({ algorithm = "AUTO", seconds, ...fields }) {
  const start = readStart(fields);
  const engine = oneOf("algorithm", algorithm, [...ALGORITHMS.keys()]);
  const options = {
    ...(engine !== "AUTO" && { algorithm: engine }),
    ...(seconds && { seconds: wholeNumber("time limit", seconds, 1, MAX_SECONDS) }),
  };
  return { start, options };
}

/** @param {Fields} fields */
export function readStart(fields) {
  const start = readPuzzle(fields);
  const misfit = fault(start);
  if (misfit) {
    throw damaged(misfit);
  }
  return start;
}

/**
 * @param {Fields} fields
 * @returns {Puzzle}
 */
function readPuzzle({ rows, rule, level, colors, colours = colors, target, ...pieces }) {
  const { start, end, discs, landing, avoid, mayWait, ...others } = pieces;
  const enemies = readEnemies(others);
  const usualRows = colours ? rowsIn(colours).length : ARCADE_ROWS;
  const height = wholeNumber("number of rows", rows ?? String(usualRows), 1, MAX_ROWS);
  const ruleName = readRule(rule, level);
  const highest = highestColour(ruleName);
  const blank = pyramid(height, () => "0");
  const marks = colours ? readMarks("pyramid", colours, height, `0-${highest}${MISSING}`) : blank;
  return {
    rule: ruleName,
    colours: marks,
    target: readTarget(target || highest, marks, highest),
    start: readCube("start", start ?? "0.0"),
    end: end ? readCube("end", end) : null,
    discs: discs ? readDiscs(discs) : [],
    landing: readCube("landing", landing ?? "0.0"),
    avoid: avoid ? readAmbushes(avoid) : [],
    enemies,
    mayWait: oneOf("mayWait", mayWait ?? "false", ["true", "false"]) === "true",
  };
}

/**
 * @param {string | undefined} rule
 * @param {string | undefined} level the arcade's, from 1 to 9; the last rule holds from level 5 on
 */
function readRule(rule, level) {
  const names = [...RULES.keys()];
  const ofLevel = level && names[Math.min(wholeNumber("level", level, 1, 9), names.length) - 1];
  const name = oneOf("rule", rule ?? (ofLevel || "TOGGLE"), names);
  if (ofLevel && ofLevel !== name) {
    throw badField("level", level, `one with the rule ${name}`);
  }
  return name;
}

/**
 * @param {string} value a pyramid, which may have "." over a hole, or one colour for every cube
 * @param {string[]} colours
 * @param {string} highest
 */
function readTarget(value, colours, highest) {
  const height = colours.length;
  const whole = /^\d$/.test(value) ? pyramid(height, () => value).join("-") : value;
  const marks = readMarks("target", whole, height, `0-${highest}${ANY}${ANY_IN_LINK}${MISSING}`);
  return pyramid(height, (cube) => {
    if (mark(marks, cube) === MISSING && mark(colours, cube) !== MISSING) {
      throw badField("target", value, `complete: it has no colour for ${nameOf(cube)}`);
    }
    return mark(marks, cube).replace(MISSING, highest).replace(ANY_IN_LINK, ANY);
  });
}

/**
 * @param {string} name
 * @param {string} value
 * @param {number} height
 * @param {string} allowed the inside of a character class
 */
function readMarks(name, value, height, allowed) {
  const rows = rowsIn(value.toLowerCase());
  const form = Array.from({ length: height }, (_, row) => `[${allowed}]{${row + 1}}`);
  if (!new RegExp(`^${form.join("-")}$`).test(rows.join("-"))) {
    throw badField(name, value, `a triangle of ${count(height, "row")} in this rule’s colours`);
  }
  return rows;
}

/**
 * @param {string} name
 * @param {string} value
 */
function readCube(name, value) {
  const [, row, col] = /^\s*(\d\d?)\s*[.,-]\s*(\d\d?)\s*$/.exec(value) ?? [];
  if (!row) {
    throw badField(name, value, "a row and a column, such as 2.1");
  }
  return { row: Number(row), col: Number(col) };
}

/** @param {Cube} cube */
function writeCube({ row, col }) {
  return `${row}.${col}`;
}

/** @param {string} value */
function readDiscs(value) {
  const discs = listIn(
    value.toUpperCase(),
    /^([LR]|[1-9]?\d-)[1-9]?\d$/,
    (name, [row = 0, col = 0]) => {
      const side = name.startsWith("L") ? "LEFT" : "RIGHT";
      return discPlace(name.includes("-") ? { at: { row, col } } : { side, row });
    },
  );
  if (!discs) {
    throw badField("list of discs", value, "different sides and rows, or places, such as L4.3-1");
  }
  return discs;
}

/** @param {string} value */
function readAmbushes(value) {
  const ambushes = listIn(value, /^[1-9]?\d(-[1-9]?\d){2}$/, (_, [hop = 0, row = 0, col = 0]) => ({
    hop,
    cube: { row, col },
  }));
  if (!ambushes?.every(({ hop }) => hop < AMBUSH_HOPS)) {
    const expected = `different hops below ${AMBUSH_HOPS}, each with a row and column, such as 0-1-0`;
    throw badField("list of ambushes", value, expected);
  }
  return ambushes;
}

/**
 * @template T
 * @param {string} value names between full stops
 * @param {RegExp} form
 * @param {(name: string, numbers: number[]) => T} readOne
 * @returns {T[] | null} null unless all the names have that form, and mean different things
 */
function listIn(value, form, readOne) {
  const names = value.split(".");
  const list = names.map((name) => readOne(name, name.match(/\d+/g)?.map(Number) ?? []));
  const different = new Set(list.map((each) => JSON.stringify(each))).size === list.length;
  return different && names.every((name) => form.test(name)) ? list : null;
}
