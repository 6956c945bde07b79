// @ts-check
/** The Enemy tool's fields: which enemy, its pace, and an ambush's hop. */
import { fill, find, html, onPress } from "../ui/dom.js";
import { capital } from "../words.js";
import { enemyName, KINDS } from "./enemies.js";
import { AMBUSH, brushOf, removeEnemy, setPace, useBrush } from "./enemy-edits.js";
import { AMBUSH_HOPS } from "./puzzle.js";

/** @import { Puzzle } from "./puzzle.js" */

export class Brush {
  /** @type {unknown} the enemy whose pace is in the field */
  #shown = null;
  #root;
  #which;
  #pace;
  #hop;
  #remove;

  /**
   * @param {HTMLElement} root
   * @param {import("../state/store.js").Store<Puzzle>} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#which = find(root, '[name="enemy"]', HTMLSelectElement);
    this.#pace = find(root, '[name="pace"]', HTMLInputElement);
    this.#hop = find(root, '[name="hop"]', HTMLSelectElement);
    this.#remove = onPress(root, "remove", () => store.update(removeEnemy));
    for (let number = 1; number <= AMBUSH_HOPS; number++) {
      this.#hop.add(new Option(String(number)));
    }
    this.#which.addEventListener("change", () => {
      const [kind = "", index = -1] = this.#which.value.split(" ");
      store.update((state) => useBrush(state, kind, Number(index)));
    });
    this.#hop.addEventListener("change", () =>
      store.update((state) => useBrush(state, AMBUSH, this.#hop.selectedIndex)),
    );
    this.#pace.addEventListener("change", () => {
      this.#shown = null;
      store.update((state) => setPace(state, this.#pace.value));
    });
  }

  /** @param {import("../state/state.js").State<Puzzle>} state */
  draw(state) {
    const { enemies } = state.work.start;
    const { kind, index, enemy } = brushOf(state);
    const choices = [
      ...enemies.map((each, i) => [`${each.kind} ${i}`, capital(enemyName(enemies, each))]),
      ...Array.from(KINDS.keys(), (each) => [each, `New ${each}`]),
      [AMBUSH, "Ambush"],
    ];
    this.#root.hidden = state.tool !== "enemy";
    fill(this.#which, choices, () =>
      choices.map(([value = "", name = ""]) => html("option", { value }, name)),
    );
    this.#which.value = enemy ? `${kind} ${index}` : kind;
    this.#hop.selectedIndex = index;
    find(this.#root, ".when", HTMLElement).hidden = kind !== AMBUSH;
    find(this.#root, ".pace", HTMLElement).hidden = this.#remove.hidden = !enemy;
    // An answer may come while a pace is half typed.
    if (enemy !== this.#shown) {
      this.#shown = enemy;
      this.#pace.value = enemy?.pace.join(" ") ?? "";
    }
  }
}
