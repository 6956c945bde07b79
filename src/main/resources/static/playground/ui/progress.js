// @ts-check
/** A long search, wherever the player has gone meanwhile: its progress, and the way back to it. */
import { address } from "../state/link.js";
import { isRunning, placeOfSearch } from "../state/search.js";
import { figures } from "./answer.js";
import { plot } from "./chart.js";
import { fill, find, onPress, set, write } from "./dom.js";

/** @template P */
export class Progress {
  #root;
  #stop;

  /**
   * @param {HTMLElement} card
   * @param {import("../state/session.js").Session<P>} session
   */
  constructor(card, session) {
    this.#root = find(card, ".progress", HTMLElement);
    this.#stop = onPress(card, "stop", () => session.searches.stop());
  }

  /** @param {import("../state/state.js").State<P>} state */
  draw(state) {
    const { game, search } = state;
    const away = placeOfSearch(state, search?.about ?? "") === null;
    const running = isRunning(search);
    this.#root.hidden = !search?.job || !(running || away);
    if (!search) {
      return;
    }
    this.#stop.hidden = !running;
    const elsewhere = find(this.#root, ".elsewhere", HTMLElement);
    elsewhere.hidden = !away;
    const news = running ? "is still running" : "has ended";
    write(find(elsewhere, "span", HTMLElement), `The search of another position ${news}.`);
    set(find(elsewhere, "a", HTMLElement), { href: address(game.name, search.link) });

    // Its figures are shown only beside the position that they are about.
    const last = search.samples.at(-1);
    find(this.#root, ".chart", HTMLElement).hidden = away || !last;
    fill(find(this.#root, ".plot", SVGSVGElement), search.samples, plot);
    /** @type {[string, number | string][]} */
    const facts = [
      ["best route", last?.bestLength ?? "none yet"],
      ["proved bound", last?.lowerBound ?? 0],
    ];
    fill(find(this.#root, ".facts", HTMLElement), facts, figures);
  }
}
