// @ts-check
/** The timeline, and the controls that step and play through it. */
import { fill, find, html, part, set } from "./dom.js";
import { Transport } from "./transport.js";

/**
 * @typedef {object} Timeline
 * @property {readonly string[]} steps
 * @property {number} cursor
 * @property {boolean} playing
 * @property {number} [given] where the service's steps begin, if any are
 * @property {{index: number, lost: number, better: string[]}[]} [mistakes]
 */

export class Player {
  /** @type {Timeline | null} */
  #drawn = null;
  #transport;
  #strip;

  /**
   * @param {HTMLElement} root
   * @param {() => number} millis that a step takes at normal speed
   * @param {(cursor: number, playing: boolean) => void} go
   */
  constructor(root, millis, go) {
    this.#transport = new Transport(part(root, "transport"), { name: "Step", millis, go });
    this.#strip = find(root, "ol", HTMLOListElement);
    this.#strip.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLLIElement) {
        // A lost step is shown from before it, where the better one can be seen.
        go(target.dataset.lost ? target.value - 1 : target.value, false);
      }
    });
  }

  get stepMillis() {
    return this.#transport.millis;
  }

  /** @param {Timeline} timeline */
  draw(timeline) {
    const { steps, cursor, playing, given = steps.length, mistakes = [] } = timeline;
    fill(this.#strip, { steps, given, mistakes }, chips);
    const text = `${cursor} / ${steps.length}`;
    this.#transport.draw({ at: cursor, last: steps.length, playing, text, of: steps });
    this.#markCurrent(cursor, steps !== this.#drawn?.steps || cursor !== this.#drawn.cursor);
    this.#drawn = timeline;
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

/** @param {Required<Pick<Timeline, "steps" | "given" | "mistakes">>} timeline */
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
