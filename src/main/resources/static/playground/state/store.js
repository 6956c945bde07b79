// @ts-check

/**
 * Holds the current state, and tells its listeners of each new one.
 *
 * @template S the state
 */
export class Store {
  /** @type {(() => void)[]} */
  #listeners = [];
  #state;

  /** @param {S} state */
  constructor(state) {
    this.#state = state;
  }

  get state() {
    return this.#state;
  }

  /** @param {(state: S) => S} action */
  update(action) {
    const next = action(this.#state);
    if (next !== this.#state) {
      this.#state = next;
      for (const listener of this.#listeners) {
        listener();
      }
    }
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }
}
