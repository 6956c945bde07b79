// @ts-check
/** The rules of HDU 3278. A board is its 24 letters, row by row. */

export const ROWS = 4;
export const COLS = 6;

/** @type {ReadonlyMap<string, string>} */
export const COLOURS = new Map([
  ["W", "white"],
  ["B", "black"],
  ["G", "grey"],
]);

/**
 * @typedef {object} Move
 * @property {string} notation
 * @property {string} name
 * @property {string} direction
 * @property {number} index
 * @property {number} down
 * @property {number} right
 */

/** @type {ReadonlyMap<string, Move>} all twenty, by their notation */
export const MOVES = new Map(
  [
    { direction: "up", down: -1, right: 0 },
    { direction: "left", down: 0, right: -1 },
    { direction: "right", down: 0, right: 1 },
    { direction: "down", down: 1, right: 0 },
  ].flatMap((way) =>
    Array.from({ length: way.right ? ROWS : COLS }, (_, index) => {
      const notation = way.direction.charAt(0).toUpperCase() + index;
      const name = `${way.right ? "row" : "column"} ${index} ${way.direction}`;
      return /** @type {const} */ ([notation, { ...way, index, notation, name }]);
    }),
  ),
);

/**
 * The letter at a place, wrapping round the edges.
 *
 * @param {string} board
 * @param {number} row
 * @param {number} col
 */
export function cell(board, row, col) {
  return board.charAt(((row + ROWS) % ROWS) * COLS + ((col + COLS) % COLS));
}

/**
 * @param {Move} move
 * @param {number} row
 * @param {number} col
 */
export function carries(move, row, col) {
  return move.index === (move.right ? row : col);
}

/**
 * @param {string} board
 * @param {number} row
 * @param {number} col
 * @param {string} letter
 */
export function paint(board, row, col, letter) {
  const index = row * COLS + col;
  return board.slice(0, index) + letter + board.slice(index + 1);
}

/** @param {string} board */
export function rowsOf(board) {
  return Array.from({ length: ROWS }, (_, row) => board.slice(row * COLS, (row + 1) * COLS));
}

/**
 * @param {string} board
 * @param {string} step
 */
export function slide(board, step) {
  const move = MOVES.get(step);
  if (!move) {
    return null;
  }
  return Array.from(board, (letter, index) => {
    const [row, col] = [Math.floor(index / COLS), index % COLS];
    return carries(move, row, col) ? cell(board, row - move.down, col - move.right) : letter;
  }).join("");
}

/** @param {string} board */
export function solved(board) {
  return new Set(board.slice(7, 11) + board.slice(13, 17)).size === 1;
}

/** @param {string} board */
export function even(board) {
  return [...COLOURS.keys()].every(
    (letter) => cellsOf(board, letter) === board.length / COLOURS.size,
  );
}

/**
 * @param {string} board
 * @returns {string} such as "7 white, 9 black, 8 grey"
 */
export function census(board) {
  return Array.from(COLOURS, ([letter, name]) => `${cellsOf(board, letter)} ${name}`).join(", ");
}

/**
 * @param {string} board
 * @param {string} letter
 */
function cellsOf(board, letter) {
  return board.split(letter).length - 1;
}
