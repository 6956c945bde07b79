// @ts-check
/** The buttons that hop and wait, and the keys that press them. */
import { advise } from "../ui/arrow.js";
import { find } from "../ui/dom.js";
import { isBrowserShortcut, TYPED_IN } from "../ui/keys.js";
import { capital } from "../words.js";
import { commandFor, HOPS, WAIT } from "./puzzle.js";

/** Physical keys, so that the four corners round S are the same on every layout. */
const LETTERS = new Map([
  ["KeyQ", "UL"],
  ["KeyE", "UR"],
  ["KeyA", "DL"],
  ["KeyD", "DR"],
  ["KeyS", WAIT],
  ["KeyW", WAIT],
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
   * @param {string} arrowsIn selects where the focus must be for the arrow keys to hop
   */
  constructor(root, take, arrowsIn) {
    this.#buttons = [...HOPS.keys(), WAIT].map((step) => {
      const button = find(root, `[data-hop="${step}"]`, HTMLButtonElement);
      button.addEventListener("click", () => take(step));
      return { step, button };
    });
    addEventListener("keydown", (event) => {
      const step = root.hidden ? undefined : stepFor(event, arrowsIn);
      if (step) {
        event.preventDefault();
        take(step);
      }
    });
  }

  /**
   * @param {import("./puzzle.js").Puzzle} position
   * @param {import("../view/notes.js").Advice} advice
   * @param {(step: string) => boolean} possible
   */
  draw({ mayWait }, advice, possible) {
    for (const { step, button } of this.#buttons) {
      button.hidden = step === WAIT && !mayWait;
      button.ariaDisabled = String(!possible(step));
      advise(button, capital(commandFor(step)), advice.get(step));
    }
  }
}

/**
 * A field keeps the keys that it uses itself.
 *
 * @param {KeyboardEvent} event
 * @param {string} arrowsIn
 */
function stepFor(event, arrowsIn) {
  const { target } = event;
  if (event.defaultPrevented || isBrowserShortcut(event) || !(target instanceof Element)) {
    return undefined;
  }
  const options = target instanceof HTMLSelectElement ? Array.from(target.options) : [];
  const picksAnOption = options.some(
    ({ text }) => text[0]?.toLowerCase() === event.key.toLowerCase(),
  );
  if (picksAnOption || target.matches(TYPED_IN)) {
    return undefined;
  }
  const steering = target.closest(arrowsIn) && !target.matches("input, select");
  return LETTERS.get(event.code) ?? (steering ? JOYSTICK.get(event.key) : undefined);
}
