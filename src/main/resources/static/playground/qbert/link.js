// @ts-check
/** A puzzle as the fields of a link, such as `rows=3&colours=0-01-1.0&rule=ONCE&discs=L1.R2`. */
import { badField, damaged, wholeNumber } from "../state/link.js";
import { readEnemies, writeEnemy } from "./enemy-link.js";
import {
  ALGORITHMS,
  AMBUSH_HOPS,
  ANY,
  APEX,
  fault,
  highestColour,
  MAX_ROWS,
  MAX_SECONDS,
  MISSING,
  pyramid,
  RULES,
  same,
} from "./puzzle.js";
import { discPlace, positionRequest } from "./request.js";

/** @import { Options } from "../state/game.js" */
/** @import { Fields } from "../state/link.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */

/** Stands for "?", which a link would have to escape. */
const ANY_IN_LINK = "x";

/**
 * The rule comes after the colours, because chat apps cut a final "." off a link.
 *
 * @param {Puzzle} puzzle
 * @param {Options} options
 * @returns {Fields}
 */
export function write(puzzle, { algorithm, seconds }) {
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
    ...Object.fromEntries(puzzle.enemies.flatMap(writeEnemy)),
    ...(algorithm && { algorithm }),
    ...(seconds && { seconds: String(seconds) }),
  };
}

/**
 * @param {Fields} fields
 * @returns {{start: Puzzle, options: Options}}
 */
export function read({ algorithm = "AUTO", seconds, ...fields }) {
  const start = readPuzzle(fields);
  const misfit = fault(start);
  if (misfit) {
    throw damaged(misfit);
  }
  const options = {
    ...(oneOf("algorithm", algorithm, ALGORITHMS) !== "AUTO" && { algorithm }),
    ...(seconds && { seconds: wholeNumber("time limit", seconds, 1, MAX_SECONDS) }),
  };
  return { start, options };
}

/**
 * @param {Fields} fields
 * @returns {Puzzle}
 */
function readPuzzle({ rows, rule, colours, target, start, end, discs, landing, avoid, ...others }) {
  const enemies = readEnemies(others);
  const height = wholeNumber("number of rows", rows ?? "7", 1, MAX_ROWS);
  const ruleName = oneOf("rule", rule ?? "TOGGLE", [...RULES.keys()]);
  const highest = highestColour(ruleName);
  return {
    rule: ruleName,
    colours: colours
      ? readMarks("pyramid", colours, height, `0-${highest}${MISSING}`)
      : pyramid(height, () => "0"),
    target: target
      ? readMarks("target", target, height, `0-${highest}${ANY_IN_LINK}`)
      : pyramid(height, () => highest),
    start: readCube("start", start ?? "0.0"),
    end: end ? readCube("end", end) : null,
    discs: discs ? readDiscs(discs) : [],
    landing: readCube("landing", landing ?? "0.0"),
    avoid: avoid ? readAmbushes(avoid) : [],
    enemies,
  };
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string[]} choices
 */
function oneOf(name, value, choices) {
  if (!choices.includes(value)) {
    throw badField(name, value, `one of ${choices.join(", ")}`);
  }
  return value;
}

/**
 * @param {string} name
 * @param {string} value
 * @param {number} height
 * @param {string} allowed the inside of a character class
 */
function readMarks(name, value, height, allowed) {
  const rows = Array.from({ length: height }, (_, row) => `[${allowed}]{${row + 1}}`);
  if (!new RegExp(`^${rows.join("-")}$`).test(value)) {
    throw badField(name, value, `a triangle of ${height} rows in this rule’s colours`);
  }
  return value.replaceAll(ANY_IN_LINK, ANY).split("-");
}

/**
 * @param {string} name
 * @param {string} value
 */
function readCube(name, value) {
  const [, row, col] = /^(\d\d?)\.(\d\d?)$/.exec(value) ?? [];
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
  const discs = listIn(value, /^([LR]|[1-9]?\d-)[1-9]?\d$/, (name, [row = 0, col = 0]) => {
    const side = name.startsWith("L") ? "LEFT" : "RIGHT";
    return discPlace(name.includes("-") ? { at: { row, col } } : { side, row });
  });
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
