// @ts-check
/** The four hop buttons, and the keys that press them. */
import { advise } from "../ui/arrow.js";
import { find } from "../ui/dom.js";
import { isBrowserShortcut, TYPED_IN } from "../ui/keys.js";
import { HOPS } from "./puzzle.js";
import { hop } from "./turn.js";

/** Physical keys, so the four corners round S are the same on every layout. */
const CORNERS = new Map([
  ["KeyQ", "UL"],
  ["KeyE", "UR"],
  ["KeyA", "DL"],
  ["KeyD", "DR"],
]);

/** The arrow keys turned an eighth clockwise, like the arcade's joystick. */
const JOYSTICK = new Map([
  ["ArrowLeft", "UL"],
  ["ArrowUp", "UR"],
  ["ArrowDown", "DL"],
  ["ArrowRight", "DR"],
]);

export class Pad {
  #buttons;

  /**
   * @param {HTMLElement} root
   * @param {(step: string) => void} take
   */
  constructor(root, take) {
    this.#buttons = [...HOPS].map(([step, { name }]) => {
      const button = find(root, `[data-hop="${step}"]`, HTMLButtonElement);
      button.addEventListener("click", () => take(step));
      return { step, name, button };
    });
    addEventListener("keydown", (event) => {
      const step = root.hidden ? undefined : stepFor(event);
      if (step) {
        event.preventDefault();
        take(step);
      }
    });
  }

  /** @param {import("../ui/page.js").Scene<import("./puzzle.js").Puzzle>} scene */
  draw({ position, advice }) {
    for (const { step, name, button } of this.#buttons) {
      button.ariaDisabled = String(hop(position, step) === null);
      advise(button, `Hop ${name}`, advice.get(step));
    }
  }
}

/**
 * Letters hop unless a field is being typed in; arrows only on the pyramid and the buttons.
 *
 * @param {KeyboardEvent} event
 */
function stepFor(event) {
  const { target } = event;
  if (event.defaultPrevented || isBrowserShortcut(event) || !(target instanceof Element)) {
    return undefined;
  }
  if (target.matches(`select, ${TYPED_IN}`)) {
    return undefined;
  }
  return (
    CORNERS.get(event.code) ?? (target.closest(".scene") ? JOYSTICK.get(event.key) : undefined)
  );
}
