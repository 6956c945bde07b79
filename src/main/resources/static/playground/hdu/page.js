// @ts-check
/** The part of the page that is HDU 3278's own: the board, and the field that boards are pasted in. */
import { edit, say, take } from "../state/state.js";
import { find, write } from "../ui/dom.js";
import { keep } from "../ui/memory.js";
import { COLOURS, census, paint } from "./board.js";
import { caseOnBoard, setUp } from "./cases.js";
import { listen } from "./gestures.js";
import { readBoards } from "./paste.js";
import { Stage } from "./stage.js";

/** @import { State } from "../state/state.js" */
/** @import { GameStore } from "../state/state.js" */

/** @type {import("../ui/page.js").Mount<string>} */
export function mount(root, store) {
  const slide = (/** @type {string} */ step) => store.update((state) => take(state, step));
  const stage = new Stage(find(root, ".board", HTMLElement), slide);
  listen(stage, {
    sliding: () => store.state.tool === "play",
    take: slide,
    paint: ({ row, col }, stroke) => store.update((state) => painted(state, row, col, stroke)),
  });
  listenToPaste(root, store);
  return (scene) => stage.draw(scene);
}

/**
 * @param {State<string>} state
 * @param {number} row
 * @param {number} col
 * @param {symbol} [stroke]
 */
function painted(state, row, col, stroke) {
  const { tool, work } = state;
  const board = COLOURS.has(tool) ? paint(work.start, row, col, tool) : work.start;
  if (board === work.start) {
    return state;
  }
  return say(edit(state, board, board, stroke), `${census(board)}.`);
}

/**
 * @param {HTMLElement} root
 * @param {GameStore<string>} store
 */
function listenToPaste(root, store) {
  const text = keep(find(root, "textarea", HTMLTextAreaElement));
  const number = find(root, '[name="case"]', HTMLInputElement);
  const outcome = find(root, "#pasted", HTMLElement);
  let pasted = readBoards(text.value);
  let asked = 1;
  let typing = false;
  const draw = () => {
    const shown = caseOnBoard(store.state, pasted, asked);
    text.ariaInvalid = String(pasted.fault !== null);
    number.max = String(pasted.boards.length);
    find(root, ".case", HTMLElement).hidden = pasted.boards.length < 2;
    write(outcome, shown.note);
    if (!typing) {
      number.value = String(shown.number ?? "");
    }
  };
  /** @param {number} chosen */
  const choose = (chosen) => {
    asked = chosen;
    store.update((state) => setUp(state, pasted.boards[chosen - 1]));
    draw();
  };
  store.subscribe(draw);
  draw();
  text.addEventListener("input", () => {
    pasted = readBoards(text.value);
    choose(1);
  });
  number.addEventListener("input", () => {
    // Only an emptied field is left alone: any other number is of the case on the board.
    typing = number.value === "";
    choose(Math.max(1, Math.min(pasted.boards.length, Math.trunc(number.valueAsNumber))));
    typing = false;
  });
  number.addEventListener("blur", draw);
}
