// @ts-check
/** The arcade's state, joined to the service. It knows nothing of the document. */
import { Problem } from "../problem.js";
import { withRule } from "../qbert/edits.js";
import { fail, Line } from "../state/line.js";
import { Store } from "../state/store.js";
import { readWork, writeWork } from "./link.js";
import { arcadePyramid, isOnArcadePyramid } from "./round.js";
import { halt, initial, open, unplayed } from "./state.js";
import { WANTS } from "./wants.js";

/** @import { State } from "./state.js" */

/** @typedef {Pick<State, "work" | "chances">} Memory what outlives a reload */

/** @extends {Store<State>} */
export class Arcade extends Store {
  #hasMemory;

  /**
   * @param {import("../state/line.js").Network} network
   * @param {Memory | null} memory
   */
  constructor(network, memory = null) {
    super({ ...initial(readWork({})), ...memory });
    this.#hasMemory = memory !== null;
    new Line(this, network).keepAsking(WANTS);
  }

  /** @returns {Memory} */
  get memory() {
    return { work: this.state.work, chances: this.state.chances };
  }

  get link() {
    return writeWork(this.state.work);
  }

  /**
   * Opens a link. A damaged one is explained, and changes nothing.
   *
   * @param {import("../state/link.js").Fields} fields
   * @param {boolean} first whether it is the page's first, before which there is only what it recalled
   */
  load(fields, first = false) {
    try {
      const work = readWork(fields);
      const fresh = first && !this.#hasMemory;
      this.update((state) => ({ ...open(state, work), ...(fresh && { past: [] }) }));
    } catch (error) {
      this.refuse(Problem.from(error));
    }
  }

  /** @param {Problem} problem with a link */
  refuse(problem) {
    this.update((state) => fail(state, problem, "puzzle", ""));
  }

  /** @param {boolean} shown whether the address, which has just changed, names the arcade */
  turnTo(shown) {
    this.update((state) => ({ ...halt(state), shown }));
  }

  /**
   * Starts a round like this one, but for the changes. On the arcade's pyramid, another seed also
   * moves the discs.
   *
   * @param {{seed?: string, rule?: string, arrivals?: string}} changes
   */
  begin(changes) {
    const { round } = this.state.work;
    const { seed = round.seed, rule = round.start.rule, arrivals = round.arrivals } = changes;
    const start = isOnArcadePyramid(round)
      ? arcadePyramid(seed, { rule })
      : withRule(round.start, rule);
    this.update((state) => open(state, unplayed({ start, seed, arrivals })));
  }
}
