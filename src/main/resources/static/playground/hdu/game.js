// @ts-check
import { badField, refuseOthers } from "../state/link.js";
import { COLOURS, census, even, MOVES, rowsOf, slide, solved } from "./board.js";
import { post, questions } from "./questions.js";

const SAMPLE = "GWGGWW-BBBBBW-GBBBGW-WGGGWW";

/** @type {import("../state/game.js").Game<string>} */
export const game = {
  name: "hdu3278",
  noun: "move",
  routeNoun: "solution",
  tools: new Map([
    [
      "play",
      {
        label: "Slide",
        help: "Drag a row or column, tap an arrow, or press Shift and an arrow key.",
      },
    ],
    ...Array.from(COLOURS, ([letter, label]) => {
      const help = `Tap or drag over cells to paint them ${label}.`;
      return /** @type {const} */ ([letter, { label, help }]);
    }),
  ]),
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
  read({ board = SAMPLE, ...others }) {
    refuseOthers(others);
    if (!/^[WBG]{6}(-[WBG]{6}){3}$/.test(board)) {
      throw badField("board", board, "four rows of six letters W, B or G, joined by hyphens");
    }
    return { start: board.replaceAll("-", ""), options: {} };
  },
  write: (board) => ({ board: rowsOf(board).join("-") }),
  picture: (board, steps) => post("picture", board, steps.length ? { moves: steps.join(" ") } : {}),
  questions,
};
