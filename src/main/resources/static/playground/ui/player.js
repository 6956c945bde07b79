// @ts-check
/** The timeline, and the controls that step and play through it. */
import { play, seek } from "../state/state.js";
import { mistakesShown } from "../view/score.js";
import { fill, find, html, part, set } from "./dom.js";
import { Transport } from "./transport.js";

/** @import { State } from "../state/state.js" */

/** @template P */
export class Player {
  /** @type {unknown} the work that the strip was last scrolled for */
  #work = null;
  #transport;
  #strip;

  /**
   * @param {HTMLElement} root
   * @param {import("../state/store.js").Store<P>} store
   */
  constructor(root, store) {
    /** @type {(cursor: number, playing?: boolean) => void} */
    const go = (cursor, playing) => store.update((state) => (playing ? play : seek)(state, cursor));
    const millis = () => store.state.game.pace(store.state.work.steps.length);
    this.#transport = new Transport(part(root, "transport"), { name: "Step", millis, go });
    this.#strip = find(root, "ol", HTMLOListElement);
    this.#strip.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLLIElement) {
        // A lost step is shown from before it, where the better one can be seen.
        go(target.dataset.lost ? target.value - 1 : target.value);
      }
    });
  }

  get stepMillis() {
    return this.#transport.millis;
  }

  /** @param {State<P>} state */
  draw(state) {
    const { work, playing } = state;
    const { steps, cursor } = work;
    const given = work.solution?.from ?? steps.length;
    fill(this.#strip, { steps, given, mistakes: mistakesShown(state) }, chips);
    const text = `${cursor} / ${steps.length}`;
    this.#transport.draw({ at: cursor, last: steps.length, playing, text, of: steps });
    this.#markCurrent(cursor, work !== this.#work);
    this.#work = work;
  }

  /**
   * @param {number} cursor
   * @param {boolean} scroll
   */
  #markCurrent(cursor, scroll) {
    this.#strip.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.#strip.children[cursor - 1];
    current?.setAttribute("aria-current", "step");
    if (scroll) {
      const middle = current instanceof HTMLElement ? current.offsetLeft : 0;
      this.#strip.scrollLeft = middle - this.#strip.clientWidth / 2;
    }
  }
}

/**
 * @param {object} timeline
 * @param {readonly string[]} timeline.steps
 * @param {number} timeline.given where the service's steps begin
 * @param {{index: number, lost: number, better: string[]}[]} timeline.mistakes
 */
function chips({ steps, given, mistakes }) {
  const items = steps.map((step, i) =>
    html("li", { value: i + 1, class: i < given ? "own" : "given" }, step),
  );
  for (const { index, lost, better } of mistakes) {
    const item = items[index];
    if (item) {
      set(item, { "data-lost": lost, title: `Lost ${lost}. Better: ${better.join(" or ")}` });
    }
  }
  return items;
}
