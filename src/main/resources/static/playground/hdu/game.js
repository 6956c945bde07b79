// @ts-check
import { badField, refuseOthers } from "../state/link.js";
import { COLOURS, census, even, MOVES, rowsOf, slide, solved } from "./board.js";
import { readBoards } from "./paste.js";
import { post, questions } from "./questions.js";

const SAMPLE = "GWGGWW-BBBBBW-GBBBGW-WGGGWW";

/** A move such as "L1" or "left 1", or else a word that is none. */
const MOVE = /(left|right|up|down|[lrud])\s*(\d+)|[^\s.,;/|-]+/gi;

/** @type {import("../state/game.js").Game<string>} */
export const game = {
  name: "hdu3278",
  noun: "move",
  routeNoun: "solution",
  help: () => "Drag a row or column, tap an arrow, or press Shift and an arrow key.",
  tools: new Map(
    Array.from(COLOURS, ([letter, label]) => [
      letter,
      { label, help: `Tap or drag over cells to paint them ${label}.` },
    ]),
  ),
  apply: slide,
  whyNot: (_, step) => `${step} is not a move.`,
  solved,
  caution: (board) =>
    even(board) ? null : `This board has ${census(board)}. The contest’s have 8 of each.`,
  explain: (_, { text, source }) => ({ reasons: [text], method: source }),
  key: (board) => board,
  command: (step) => `slide ${MOVES.get(step)?.name}`,
  describe: (step) => `Slid ${MOVES.get(step)?.name}.`,
  pace: () => 700,
  stepsIn: (text) =>
    Array.from(text.matchAll(MOVE), ([word, way, index]) =>
      way ? way.charAt(0).toUpperCase() + index : word,
    ),
  read({ board = SAMPLE, ...others }) {
    refuseOthers(others);
    const [start, ...more] = readBoards(board).boards;
    if (!start || more.length > 0) {
      throw badField("board", board, "four rows of six letters W, B or G");
    }
    return { start, options: {} };
  },
  write: (board) => ({ board: rowsOf(board).join("-") }),
  picture: (board, steps) => post("picture", board, steps.length ? { moves: steps.join(" ") } : {}),
  questions,
};
