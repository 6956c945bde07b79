// @ts-check
/** Turns drags, presses and keys on the board into slides and paint. */
import { find } from "../ui/dom.js";
import { ARROWS, isBrowserShortcut, rove } from "../ui/keys.js";
import { COLS, carries, MOVES, ROWS } from "./board.js";

/** @typedef {{row: number, col: number}} Place */

/**
 * @typedef {object} Hand
 * @property {() => boolean} sliding whether a drag slides, rather than paints
 * @property {(step: string) => void} take
 * @property {(place: Place, stroke?: symbol) => void} paint
 */

/** How much of a cell a drag must cover to be a move. */
const COMMIT = 0.3;
const SAMPLES_PER_CELL = 4;

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Hand} hand
 */
export function listen(stage, hand) {
  listenToPointer(stage, hand);
  for (let row = 0; row < ROWS; row++) {
    for (let col = 0; col < COLS; col++) {
      const tile = stage.tile(row, col);
      tile.addEventListener("click", () => hand.paint({ row, col }));
      tile.addEventListener("keydown", (event) => press(event, { row, col }, stage, hand));
    }
  }
  // With Shift, an arrow key finds the board from anywhere but a field.
  addEventListener("keydown", (event) => {
    const { target, shiftKey, key, defaultPrevented } = event;
    const inField = target instanceof Element && target.matches("input, select, textarea");
    if (
      shiftKey &&
      ARROWS.has(key) &&
      !defaultPrevented &&
      !inField &&
      !stage.window.closest("[hidden]")
    ) {
      const tile = find(stage.window, '[tabindex="0"]', HTMLElement);
      const [row = 0, col = 0] = tile.dataset.cell?.split(",").map(Number) ?? [];
      tile.focus();
      press(event, { row, col }, stage, hand);
    }
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Place} place
 * @param {import("./stage.js").Stage} stage
 * @param {Hand} hand
 */
function press(event, place, stage, hand) {
  const way = ARROWS.get(event.key);
  if (!way || isBrowserShortcut(event)) {
    return;
  }
  event.preventDefault();
  const move = event.shiftKey && moveThrough(place, way.down, way.right);
  if (move) {
    hand.take(move.notation);
  }
  const next = stage.tile(
    (place.row + way.down + ROWS) % ROWS,
    (place.col + way.right + COLS) % COLS,
  );
  rove(stage.window, next);
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {Hand} hand
 */
function listenToPointer(stage, hand) {
  const board = stage.window;
  /** @type {Place | null} where a drag began or a stroke has got to, in cells with fractions */
  let origin = null;
  let stroke = Symbol();

  /** @param {PointerEvent} event */
  const locate = ({ clientX, clientY }) => {
    const { left, top, width, height } = board.getBoundingClientRect();
    return { row: ((clientY - top) / height) * ROWS, col: ((clientX - left) / width) * COLS };
  };

  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) {
      origin = locate(event);
      board.setPointerCapture(event.pointerId);
      stroke = Symbol();
      hand.paint(whole(origin), stroke);
    }
  });
  board.addEventListener("pointermove", (event) => {
    if (origin && event.isPrimary && hand.sliding()) {
      const { move, cells } = pull(origin, locate(event));
      stage.drag(move, cells);
    } else if (origin && event.isPrimary) {
      const reached = locate(event);
      for (const place of cellsBetween(origin, reached)) {
        hand.paint(place, stroke);
      }
      origin = reached;
    }
  });
  board.addEventListener("pointerup", (event) => {
    const drag = origin && event.isPrimary && hand.sliding() ? pull(origin, locate(event)) : null;
    if (drag?.move && drag.cells >= COMMIT) {
      hand.take(drag.move.notation);
    }
  });
  board.addEventListener("lostpointercapture", () => {
    origin = null;
    stage.drag(null, 0);
  });
}

/**
 * The cells under a straight stroke. A fast pointer reports only its ends.
 *
 * @param {Place} from
 * @param {Place} to
 */
function cellsBetween(from, to) {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const samples = Math.ceil(Math.hypot(down, right) * SAMPLES_PER_CELL);
  return Array.from({ length: samples }, (_, i) => {
    const done = (i + 1) / samples;
    return whole({ row: from.row + down * done, col: from.col + right * done });
  });
}

/**
 * @param {Place} from
 * @param {Place} to
 */
function pull(from, to) {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const move =
    Math.abs(right) > Math.abs(down)
      ? moveThrough(whole(from), 0, Math.sign(right))
      : moveThrough(whole(from), Math.sign(down), 0);
  return { move, cells: Math.min(1, Math.max(Math.abs(down), Math.abs(right))) };
}

/**
 * @param {Place} place
 * @param {number} down
 * @param {number} right
 */
function moveThrough({ row, col }, down, right) {
  const moves = [...MOVES.values()];
  return moves.find((m) => m.down === down && m.right === right && carries(m, row, col)) ?? null;
}

/** @param {Place} place */
function whole({ row, col }) {
  return {
    row: Math.max(0, Math.min(ROWS - 1, Math.floor(row))),
    col: Math.max(0, Math.min(COLS - 1, Math.floor(col))),
  };
}
