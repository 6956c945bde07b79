// @ts-check
/** The two legends: what a landing does, and what the figures and marks on the pyramid mean. */
import { fill, find, html, svg } from "../ui/dom.js";
import { figureOf } from "./enemies.js";
import { usualTarget } from "./marks.js";
import { ANY, APEX, has, RULES, same } from "./puzzle.js";
import {
  ambushShape,
  discShape,
  figureShape,
  flagShape,
  landingShape,
  threatShape,
} from "./shapes.js";

/** @import { Puzzle } from "./puzzle.js" */

/**
 * A picture for the key, made of the same shapes as the pyramid's.
 *
 * @type {(kind: string, box: string, shape: () => SVGElement[]) => () => SVGElement}
 */
const mark = (kind, box, shape) => () =>
  svg("svg", { viewBox: box, "aria-hidden": "true" }, svg("g", { class: kind }, ...shape()));

/** The box round a mark that lies flat on a cube. */
const FLAT = "-22 -13 44 30";

/** @type {(name: string, kind?: string) => () => SVGElement} */
const figure = (name, kind = "figure") =>
  mark(kind, "-24 -42 48 50", () => figureShape(`playground/${name}.svg`));

/** All that the legend can explain, in its order. */
const KEY = [
  {
    name: "ring",
    draw: mark("threat next", FLAT, () => threatShape("1")),
    text: "enemy may land next turn",
  },
  { name: "ring", draw: mark("threat", FLAT, () => threatShape("2")), text: "in 2 turns" },
  { name: "ball", draw: figure("ball"), text: "ball passes through" },
  { name: "climber", draw: figure("climber"), text: "climber goes up" },
  { name: "guard", draw: figure("guard"), text: "guard patrols" },
  { name: "egg", draw: figure("egg"), text: "egg hatches" },
  { name: "snake", draw: figure("snake"), text: "snake chases" },
  { name: "waiting", draw: figure("ball", "figure waiting"), text: "about to drop in" },
  {
    name: "ambush",
    draw: mark("ambush", "-16 -29 32 36", () => ambushShape("2")),
    text: "blocked on hop 2",
  },
  { name: "disc", draw: mark("", FLAT, () => [discShape()]), text: "disc flies once" },
  {
    name: "lure",
    draw: mark("", FLAT, () => [discShape()]),
    text: "disc flies once, and lures off a snake beside you",
  },
  { name: "landing", draw: mark("landing", FLAT, landingShape), text: "discs land here" },
  { name: "end", draw: mark("flag", "10 -36 32 40", flagShape), text: "end here" },
  {
    name: "route",
    draw: mark("trail", FLAT, () => [svg("path", { d: "M-17 8Q-2-12 18 2" })]),
    text: "autopilot’s route",
  },
];

export class Legend {
  #colours;
  #key;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#colours = find(root, ".legend", HTMLElement);
    this.#key = find(root, ".key", HTMLElement);
  }

  /**
   * The legend is drawn for the start, so that it does not change during play.
   *
   * @param {Puzzle} start
   * @param {string[]} coming the names in the legend of what will appear later
   */
  draw(start, coming = []) {
    fill(this.#colours, { rule: start.rule, goal: usualTarget(start) }, ({ rule, goal }) => [
      ...Array.from(RULES.get(rule) ?? "", (next, colour) =>
        html("li", {}, swatch(String(colour)), " → ", swatch(next)),
      ),
      html("li", { class: "aim" }, "goal ", goal === ANY ? "any" : swatch(goal)),
    ]);
    fill(this.#key, namesIn(start, coming), (names) =>
      KEY.filter(({ name }) => names.includes(name)).map(({ draw, text }) =>
        html("li", {}, draw(), text),
      ),
    );
  }
}

/**
 * @param {Puzzle} start
 * @param {string[]} coming
 */
function namesIn(start, coming) {
  const { enemies, avoid, discs, landing, end } = start;
  const named = [
    ...coming,
    ...enemies.map((enemy) => figureOf(start, enemy)),
    ...enemies.filter(({ kind }) => kind === "snake").map(() => "snake"),
  ];
  return [
    ...named,
    (enemies.length > 0 || coming.includes("waiting")) && "ring",
    enemies.some(({ path }) => path.some((place) => !has(start, place))) && "waiting",
    avoid.length > 0 && "ambush",
    discs.length > 0 && (named.includes("snake") ? "lure" : "disc"),
    discs.length > 0 && !same(landing, APEX) && "landing",
    end && "end",
  ];
}

/** @param {string} colour */
function swatch(colour) {
  return html("span", {
    class: "swatch",
    "data-colour": colour,
    role: "img",
    "aria-label": `colour ${colour}`,
  });
}
