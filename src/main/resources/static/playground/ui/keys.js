// @ts-check
/** What the keys of both puzzles have in common. */

/** The fields whose keys are their own. */
export const TYPED_IN = 'textarea, [type="number"], [type="text"]';

/** @type {ReadonlyMap<string, {down: number, right: number}>} */
export const ARROWS = new Map([
  ["ArrowUp", { down: -1, right: 0 }],
  ["ArrowDown", { down: 1, right: 0 }],
  ["ArrowLeft", { down: 0, right: -1 }],
  ["ArrowRight", { down: 0, right: 1 }],
]);

/**
 * A board is one stop for the Tab key. Makes this cell that stop, and gives it the focus if the board has it.
 *
 * @param {Element} board
 * @param {HTMLElement | SVGElement} cell
 */
export function rove(board, cell) {
  board.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  cell.setAttribute("tabindex", "0");
  if (board.contains(document.activeElement)) {
    cell.focus({ preventScroll: true });
  }
}

/** @param {KeyboardEvent} event */
export function isBrowserShortcut(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}
