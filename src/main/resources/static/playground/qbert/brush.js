// @ts-check
/** The Enemy tool's fields: which enemy, when and how it moves, and an ambush's hop. */
import { fill, find, html, onPress } from "../ui/dom.js";
import { capital } from "../words.js";
import { CLIMB_LEFT, CLIMB_RIGHT, enemyName, FALL } from "./enemies.js";
import {
  AMBUSH,
  brushOf,
  changeEnemy,
  NEW_ENEMIES,
  removeEnemy,
  setPace,
  toggleMoving,
  useBrush,
} from "./enemy-edits.js";
import { longestCycle } from "./pace.js";
import { AMBUSH_HOPS, HOPS } from "./puzzle.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {import("../state/state.js").State<Puzzle>} State */

/** The ways to wander that the editor offers. A link may bring any other. */
const WANDERS = new Map([
  ["", "no"],
  [FALL.join(" "), "down"],
  [CLIMB_LEFT.join(" "), "left and up"],
  [CLIMB_RIGHT.join(" "), "right and up"],
  [[...HOPS.keys()].join(" "), "any way"],
]);

export class Brush {
  /** @type {unknown} the enemy whose pace is in the field */
  #shown = null;
  #root;
  #which;
  #pace;
  #cycle;
  #wander;
  #hop;
  #move;
  #remove;

  /**
   * @param {HTMLElement} root
   * @param {import("../state/state.js").GameStore<Puzzle>} store
   */
  constructor(root, store) {
    /** @type {(name: string, action: (state: State, value: string) => State) => HTMLSelectElement} */
    const select = (name, action) => {
      const field = find(root, `[name="${name}"]`, HTMLSelectElement);
      field.addEventListener("change", () => store.update((state) => action(state, field.value)));
      return field;
    };
    this.#root = root;
    this.#which = select("enemy", (state, value) => {
      const [kind = "", index = -1] = value.split(" ");
      return useBrush(state, kind, Number(index));
    });
    this.#hop = select("hop", (state, hop) => useBrush(state, AMBUSH, Number(hop) - 1));
    this.#cycle = select("cycle", (state, last) => changeEnemy(state, { paceCycle: Number(last) }));
    this.#wander = select("wander", (state, words) =>
      changeEnemy(state, { wander: words.split(" ").filter(Boolean) }),
    );
    this.#move = onPress(root, "move", () => store.update(toggleMoving));
    this.#remove = onPress(root, "remove", () => store.update(removeEnemy));
    this.#pace = find(root, '[name="pace"]', HTMLInputElement);
    this.#pace.addEventListener("change", () => {
      this.#shown = null;
      store.update((state) => setPace(state, this.#pace.value));
    });
    for (let number = 1; number <= AMBUSH_HOPS; number++) {
      this.#hop.add(new Option(String(number)));
    }
  }

  /** @param {State} state */
  draw(state) {
    const { start } = state.work;
    const { kind, index, enemy, moving } = brushOf(state);
    this.#root.hidden = state.tool !== "enemy";
    offer(this.#which, enemy ? `${kind} ${index}` : kind, [
      ...start.enemies.map((each, i) => [`${each.kind} ${i}`, capital(enemyName(start, each))]),
      ...Array.from(NEW_ENEMIES.keys(), (each) => [each, `New ${each}`]),
      [AMBUSH, "Ambush"],
    ]);
    this.#hop.selectedIndex = index;
    this.#move.ariaPressed = String(moving);
    this.#move.hidden = this.#remove.hidden = !enemy;
    showField(this.#hop, kind === AMBUSH);
    showField(this.#pace, enemy !== undefined);
    showField(this.#cycle, enemy !== undefined && enemy.pace.length > 1);
    showField(this.#wander, enemy !== undefined && kind !== "guard");
    if (enemy) {
      this.#drawEnemy(enemy);
    }
  }

  /** @param {Enemy} enemy */
  #drawEnemy(enemy) {
    const { pace, paceCycle } = enemy;
    const wander = enemy.wander.join(" ");
    const endings = Array.from({ length: longestCycle(pace) }, (_, i) => pace.slice(-1 - i));
    offer(
      this.#cycle,
      String(paceCycle),
      endings.map((ending) => [String(ending.length), ending.join(" ")]),
    );
    offer(this.#wander, wander, [...WANDERS, ...(WANDERS.has(wander) ? [] : [[wander, wander]])]);
    // An answer may come while a pace is half typed.
    if (enemy !== this.#shown) {
      this.#shown = enemy;
      this.#pace.value = pace.join(" ");
    }
  }
}

/**
 * @param {HTMLSelectElement} field
 * @param {string} chosen
 * @param {string[][]} choices each is a value and its name
 */
function offer(field, chosen, choices) {
  fill(field, choices, () =>
    choices.map(([value = "", name = ""]) => html("option", { value }, name)),
  );
  field.value = chosen;
}

/**
 * @param {HTMLElement} field it is shown or hidden with the label around it
 * @param {boolean} shown
 */
function showField(field, shown) {
  field.closest("label")?.toggleAttribute("hidden", !shown);
}
