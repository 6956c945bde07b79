// @ts-check
/** The buttons, the slider and the clock that step and play through a sequence. */
import { find, onPress, set, write } from "./dom.js";
import { keep } from "./memory.js";

/**
 * @typedef {object} Place
 * @property {number} at
 * @property {number} last
 * @property {boolean} playing
 * @property {string} text the place in words
 * @property {unknown} of the sequence; another one starts the clock again
 */

export class Transport {
  /** @type {number | undefined} */
  #timer;
  /** @type {Place} */
  #place = { at: 0, last: 0, playing: false, text: "", of: null };
  #owner;
  #buttons;
  #slider;
  #counter;
  #speed;

  /**
   * @param {HTMLElement} root
   * @param {object} owner
   * @param {string} owner.name of one item of the sequence
   * @param {() => number} owner.millis that an item takes at normal speed
   * @param {(at: number, playing: boolean) => void} owner.go
   */
  constructor(root, owner) {
    const jump = (/** @type {number} */ at) => owner.go(at, false);
    this.#owner = owner;
    this.#slider = set(find(root, "input", HTMLInputElement), { "aria-label": owner.name });
    this.#counter = find(root, ".counter", HTMLElement);
    this.#speed = keep(find(root, "select", HTMLSelectElement));
    this.#buttons = {
      rewind: onPress(root, "rewind", () => jump(0)),
      back: onPress(root, "back", () => jump(this.#place.at - 1)),
      play: onPress(root, "play", () => {
        const { at, last, playing } = this.#place;
        owner.go(at === last ? 0 : at, !playing);
      }),
      forward: onPress(root, "forward", () => jump(this.#place.at + 1)),
    };
    this.#slider.addEventListener("input", () => jump(this.#slider.valueAsNumber));
  }

  get millis() {
    return this.#owner.millis() / Number(this.#speed.value);
  }

  /** @param {Place} place */
  draw(place) {
    const { at, last, playing, text, of } = place;
    const before = this.#place;
    this.#place = place;
    set(this.#slider, { max: last, "aria-valuetext": text.replace("/", "of") });
    this.#slider.valueAsNumber = at;
    this.#slider.disabled = last === 0;
    this.#slider.style.setProperty("--done", String(at / Math.max(1, last)));
    write(this.#counter, text);
    this.#drawButtons(place);
    if (playing !== before.playing || at !== before.at || of !== before.of) {
      clearTimeout(this.#timer);
      this.#timer = playing ? setTimeout(this.#owner.go, this.millis, at + 1, true) : undefined;
    }
  }

  /**
   * Uses aria-disabled, because a button that is really disabled drops the keyboard's focus.
   *
   * @param {Place} place
   */
  #drawButtons({ at, last, playing }) {
    const { rewind, back, play, forward } = this.#buttons;
    rewind.ariaDisabled = back.ariaDisabled = String(at === 0);
    forward.ariaDisabled = String(at === last);
    play.ariaDisabled = String(last === 0);
    play.ariaLabel = playing ? "Pause" : "Play";
    set(find(play, "use", SVGUseElement), { href: playing ? "#i-pause" : "#i-play" });
  }
}
