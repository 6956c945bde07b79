// @ts-check
/** The buttons and keys of undo and redo. */
import { onPress, part } from "./dom.js";
import { TYPED_IN } from "./keys.js";

export class Undo {
  #undo;
  #redo;

  /**
   * @param {HTMLElement} root
   * @param {() => void} undo
   * @param {() => void} redo
   */
  constructor(root, undo, redo) {
    const buttons = part(root, "undo");
    this.#undo = onPress(buttons, "undo", undo);
    this.#redo = onPress(buttons, "redo", redo);
    addEventListener("keydown", (event) => {
      const action = root.hidden ? null : actionFor(event);
      if (action) {
        event.preventDefault();
        ({ undo, redo })[action]();
      }
    });
  }

  /** @param {import("../state/history.js").History<unknown>} history */
  draw({ past, future }) {
    this.#undo.ariaDisabled = String(past.length === 0);
    this.#redo.ariaDisabled = String(future.length === 0);
  }
}

/** @param {KeyboardEvent} event */
function actionFor({ target, key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (!(ctrlKey || metaKey) || altKey || (target instanceof Element && target.matches(TYPED_IN))) {
    return null;
  }
  if (key.toLowerCase() === "z") {
    return shiftKey ? "redo" : "undo";
  }
  return ctrlKey && key === "y" ? "redo" : null;
}
