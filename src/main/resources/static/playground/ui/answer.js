// @ts-check
/** The card that says what is known of the position on screen, and why. */
import { showOwn, showSolution } from "../state/state.js";
import { proof, routeToShow, setAside } from "../view/notes.js";
import { verdict } from "../view/verdict.js";
import { fill, find, html, icon, onPress, set, write } from "./dom.js";

/** @import { Verdict } from "../view/verdict.js" */

/** @template P */
export class Answer {
  #root;
  #show;
  #own;

  /**
   * @param {HTMLElement} root
   * @param {import("../state/state.js").GameStore<P>} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#own = onPress(root, "own", () => store.update(showOwn));
    this.#show = onPress(root, "show", () =>
      store.update((state) => showSolution(state, routeToShow(state) ?? [])),
    );
  }

  /** @param {import("../state/state.js").State<P>} state */
  draw(state) {
    const { game, work, playing } = state;
    // A screen reader is told the answer once, and not again at each step of playback.
    drawVerdict(this.#root, verdict(state), playing && work.cursor !== work.solution?.from);

    const why = proof(state);
    const details = find(this.#root, ".proof", HTMLElement);
    details.hidden = !why;
    write(find(details, "summary", HTMLElement), why?.heading ?? "");
    fill(find(details, "ul", HTMLElement), why?.reasons ?? [], (reasons) =>
      reasons.map((reason) => html("li", {}, reason)),
    );
    write(find(details, "small", HTMLElement), why?.method ?? "");
    write(find(this.#root, ".caution", HTMLElement), game.caution?.(work.start) ?? "");

    const back = setAside(state);
    this.#own.hidden = !back;
    write(this.#own, back ?? "");
    this.#show.hidden = !routeToShow(state);
  }
}

/**
 * @param {HTMLElement} card
 * @param {Verdict} verdict
 * @param {boolean} quiet whether it changes too fast to be read aloud
 */
export function drawVerdict(card, { tone, title, detail, facts = [] }, quiet) {
  const status = find(card, ".verdict", HTMLElement);
  set(status, { "data-tone": tone, "aria-live": quiet ? "off" : "polite" });
  fill(status, [tone, title, detail], () => [
    html("h2", {}, icon(tone), title),
    html("p", {}, detail),
  ]);
  fill(find(card, ".verdict + .facts", HTMLElement), facts, figures);
}

/**
 * The line under the puzzle. On a screen that has no room for the card, it repeats the card's title.
 *
 * @param {HTMLElement} root
 * @param {string} text
 * @param {Verdict} verdict
 * @param {boolean} quiet whether it changes too fast to be read aloud
 */
export function drawCaption(root, text, { tone, title }, quiet) {
  const line = find(root, ".caption", HTMLElement);
  set(line, { "aria-live": quiet ? "off" : "polite", "data-verdict": title, "data-tone": tone });
  write(line, text);
}

/** @param {[name: string, value: number | string][]} facts */
export function figures(facts) {
  return facts.map(([name, value]) =>
    html("div", { "data-figure": name }, html("dt", {}, name), html("dd", {}, String(value))),
  );
}
