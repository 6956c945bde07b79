// @ts-check
/** The search view: a pyramid of its own, the controls that step through a trace, and the charts. */
import { HEURISTICS } from "../state/algorithms.js";
import { choose, showExpansion, watched } from "../state/study.js";
import { figures } from "../ui/answer.js";
import { fill, find, html, part, set, svg, write } from "../ui/dom.js";
import { Transport } from "../ui/transport.js";
import { comparison, expansion, meaning, outcome } from "../view/study.js";
import { count, number } from "../words.js";
import { Pyramid } from "./pyramid.js";
import { exactThreats } from "./turn.js";

/** @import { Puzzle } from "./puzzle.js" */

const HEAVIEST = 10;
const EXPANSION_MILLIS = 400;
const PLOT = { width: 200, height: 64 };

export class Watch {
  /** @type {unknown[]} what was last drawn, so that play on the stage costs nothing here */
  #drawn = [];
  #root;
  #heuristic;
  #weight;
  #pyramid;
  #transport;

  /**
   * @param {HTMLDetailsElement} root
   * @param {import("../state/state.js").GameStore<Puzzle>} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#pyramid = new Pyramid(find(root, ".pyramid", SVGSVGElement));
    this.#heuristic = find(root, '[name="heuristic"]', HTMLSelectElement);
    this.#weight = find(root, '[name="weight"]', HTMLSelectElement);
    for (const name of HEURISTICS.keys()) {
      this.#heuristic.add(new Option(name));
    }
    for (let weight = 1; weight <= HEAVIEST; weight++) {
      this.#weight.add(new Option(String(weight)));
    }
    root.open = store.state.study.open;
    root.addEventListener("toggle", () => store.update((s) => choose(s, { open: root.open })));
    for (const field of [this.#heuristic, this.#weight]) {
      field.addEventListener("change", () => {
        const choice = { heuristic: this.#heuristic.value, weight: Number(this.#weight.value) };
        store.update((state) => choose(state, choice));
      });
    }
    this.#transport = new Transport(part(root, "transport"), {
      name: "Expansion",
      millis: () => EXPANSION_MILLIS,
      go: (index, playing) => store.update((state) => showExpansion(state, index, playing)),
    });
  }

  /** @param {import("../state/state.js").State<Puzzle>} state */
  draw(state) {
    const { study, findings, asking, problem, work } = state;
    const parts = [study, findings.traces, asking.trace, problem, work.start];
    if (parts.every((each, i) => each === this.#drawn[i])) {
      return;
    }
    this.#drawn = parts;
    this.#heuristic.value = study.heuristic;
    this.#weight.value = String(study.weight);
    // Dijkstra's h is 0, which no weight changes.
    this.#weight.disabled = study.heuristic === "DIJKSTRA";
    for (const [name, text] of Object.entries(meaning(study))) {
      write(find(this.#root, `#about-${name}`, HTMLElement), text);
    }
    const shown = expansion(state);
    const { index = 0, listed = 1, playing = false } = shown ?? {};
    const text = shown ? `${number(index + 1)} / ${number(listed)}` : "";
    this.#transport.draw({ at: index, last: listed - 1, playing, text, of: watched(state)?.trace });
    if (study.open) {
      this.#drawExpansion(shown, work.start);
      const { tone, text } = outcome(state);
      write(set(find(this.#root, ".outcome", HTMLElement), { "data-tone": tone }), text);
      fill(find(this.#root, ".layers", HTMLElement), comparison(state), charts);
    }
  }

  /**
   * @param {ReturnType<typeof expansion<Puzzle>>} shown
   * @param {Puzzle} start
   */
  #drawExpansion(shown, start) {
    const { positions = [start], steps = [], g = "–", h = "–", f = "–" } = shown ?? {};
    const trail = positions.map((position) => position.start).reverse();
    const position = positions.at(-1) ?? start;
    const still = { tool: "play", moved: true, motion: null, traced: -1 };
    this.#pyramid.draw({ ...still, position, trail, threats: exactThreats(position) });
    /** @type {[string, number | string][]} */
    const facts = [
      ["g, hops made", g],
      ["h, estimate", h],
      ["f = g + h", f],
    ];
    fill(find(this.#root, ".facts", HTMLElement), facts, figures);
    write(find(this.#root, ".route", HTMLElement), steps.join(" ") || "The start");
  }
}

/**
 * A bar for each f. Heights are logarithmic, since the heuristics differ by thousands of times.
 *
 * @param {ReturnType<typeof comparison>} comparison
 */
function charts({ searches, lowest, highest, most }) {
  const pitch = PLOT.width / Math.max(8, highest - lowest + 1);
  const last = lowest + Math.round(PLOT.width / pitch) - 1;
  const told = (/** @type {{f: number, expanded: number}} */ { f, expanded }) =>
    `f = ${f}: ${count(expanded, "expansion")}`;
  const bar = (/** @type {{f: number, expanded: number}} */ layer) => {
    const height = (PLOT.height * Math.log1p(layer.expanded)) / Math.log1p(most);
    const box = { x: (layer.f - lowest) * pitch, y: PLOT.height - height, width: pitch * 0.85 };
    return svg("rect", { ...box, height }, svg("title", {}, told(layer)));
  };
  return searches.map(({ name, chosen, layers, summary, longer }) =>
    html(
      "figure",
      { "aria-current": String(chosen) },
      html(
        "figcaption",
        {},
        html("b", {}, name),
        html("span", longer ? { class: "longer" } : {}, summary),
      ),
      svg(
        "svg",
        {
          viewBox: `0 0 ${PLOT.width} ${PLOT.height}`,
          role: "img",
          "aria-label": layers.map(told).join("; ") || "No expansions yet",
        },
        ...layers.map(bar),
      ),
      html("small", {}, html("span", {}, `f = ${lowest}`), html("span", {}, String(last))),
    ),
  );
}
