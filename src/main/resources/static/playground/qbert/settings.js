// @ts-check
/** The fields that set the rule, the size, waiting and the search. */
import { ALGORITHMS } from "../state/algorithms.js";
import { setOptions } from "../state/state.js";
import { find, write } from "../ui/dom.js";
import { reshape, revise } from "./edits.js";
import { MAX_SECONDS } from "./puzzle.js";

/** @import { GameStore } from "../state/state.js" */
/** @import { Puzzle } from "./puzzle.js" */

export class Settings {
  /** One drag of the slider is one step for undo. */
  #drag = Symbol();
  /** @type {import("../state/game.js").Options | null} */
  #optionsShown = null;
  #rule;
  #rows;
  #height;
  #algorithm;
  #seconds;
  #mayWait;

  /**
   * @param {HTMLElement} root
   * @param {GameStore<Puzzle>} store
   */
  constructor(root, store) {
    this.#rule = find(root, '[name="rule"]', HTMLSelectElement);
    this.#rows = find(root, '[name="rows"]', HTMLInputElement);
    this.#height = find(root, ".height", HTMLElement);
    this.#algorithm = find(root, '[name="algorithm"]', HTMLSelectElement);
    this.#seconds = find(root, '[name="seconds"]', HTMLInputElement);
    this.#mayWait = find(root, '[name="mayWait"]', HTMLInputElement);
    for (const [name, gist] of ALGORITHMS) {
      this.#algorithm.add(new Option(`${name}: ${gist}`, name));
    }
    this.#mayWait.addEventListener("change", () =>
      store.update((state) =>
        revise(state, { ...state.work.start, mayWait: this.#mayWait.checked }),
      ),
    );
    this.#rule.addEventListener("change", () =>
      store.update((state) => reshape(state, { rule: this.#rule.value })),
    );
    this.#rows.addEventListener("input", () =>
      store.update((state) => reshape(state, { rows: this.#rows.valueAsNumber }, this.#drag)),
    );
    this.#rows.addEventListener("change", () => {
      this.#drag = Symbol();
    });
    for (const field of [this.#algorithm, this.#seconds]) {
      field.addEventListener("change", () =>
        store.update((state) => setOptions(state, this.#options())),
      );
    }
  }

  /** @param {import("../state/work.js").Work<Puzzle>} work */
  draw({ start, options }) {
    const rows = start.colours.length;
    this.#rule.value = start.rule;
    this.#mayWait.checked = start.mayWait;
    this.#rows.valueAsNumber = rows;
    this.#rows.style.setProperty("--done", String((rows - 1) / (Number(this.#rows.max) - 1)));
    write(this.#height, String(rows));
    // Playback draws often, and must not wipe a number that is half typed.
    if (options !== this.#optionsShown) {
      this.#optionsShown = options;
      this.#algorithm.value = options.algorithm ?? "AUTO";
      this.#seconds.value = String(options.seconds ?? "");
    }
  }

  #options() {
    const algorithm = this.#algorithm.value;
    const seconds = Math.max(1, Math.min(MAX_SECONDS, Math.round(this.#seconds.valueAsNumber)));
    return { ...(algorithm !== "AUTO" && { algorithm }), ...(seconds > 0 && { seconds }) };
  }
}
