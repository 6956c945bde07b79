// @ts-check
/** What is marked on the cubes. Marks of danger lie over the figures, and the rest under them. */
import { svg } from "../ui/dom.js";
import { APEX, has, nameOf, same } from "./puzzle.js";
import {
  ambushShape,
  at,
  centre,
  flagShape,
  inFrame,
  landingShape,
  stopShape,
  threatShape,
  topShape,
} from "./shapes.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */
/** @import { Point } from "./shapes.js" */
/** @typedef {Omit<import("./pyramid.js").View, "moved" | "motion">} View */

/**
 * The discs' landing, the trail, the enemies' next ways, and the flag.
 *
 * @param {View} view
 */
export function underFigures({ position, tool, trail, threats }) {
  const { end, discs, landing } = position;
  const showLanding = tool === "landing" || (discs.length > 0 && !same(landing, APEX));
  const ways = threats.flatMap(({ enemy: { path }, cube, turns }) => {
    const from = path.slice(0, 1).filter((place) => has(position, place));
    const way = svg("g", { class: "way" }, ...arcs([...from, cube].map(centre)));
    return turns === 1 ? [piece("danger", centre(cube), [topShape()]), way] : [way];
  });
  return [
    ...(showLanding ? [piece("landing", centre(landing), landingShape())] : []),
    ...ways,
    svg("g", { class: "trail" }, ...arcs(trail.map(centre), true)),
    ...(end ? [piece("flag", centre(end), flagShape())] : []),
  ];
}

/**
 * The ambushes, the rings, and the path that is being edited.
 *
 * @param {View} view
 */
export function overFigures({ position, threats, traced }) {
  const enemy = position.enemies[traced];
  return [
    ...ambushes(position),
    ...rings(position, threats),
    ...(enemy ? [wholePath(position, enemy)] : []),
  ];
}

/**
 * One ring on each threatened cube, with the turns after which enemies may land there. If anything
 * stands on the cube, the ring moves to its front.
 *
 * @param {Puzzle} puzzle
 * @param {View["threats"]} threats
 */
function rings(puzzle, threats) {
  const numbered = threats.map(({ cube, turns }) => ({ cube, number: turns }));
  return labelled(numbered).map(({ cube, first, label }) => {
    const covered = stoodOn(puzzle, cube) || puzzle.avoid.some((each) => same(each.cube, cube));
    const point = beside(cube, 0, covered ? 16 : 0);
    return piece(first === 1 ? "threat next" : "threat", point, threatShape(label));
  });
}

/**
 * An ambush carries the hops on which it is there, counted from 1 for the next.
 *
 * @param {Puzzle} puzzle
 */
function ambushes(puzzle) {
  const numbered = puzzle.avoid.map(({ hop, cube }) => ({ cube, number: hop + 1 }));
  return labelled(numbered).map(({ cube, first, label }) => {
    const point = stoodOn(puzzle, cube) ? beside(cube, -25, 8) : centre(cube);
    return piece(first === 1 ? "ambush next" : "ambush", point, ambushShape(label));
  });
}

/**
 * A path with its places numbered. Those without a cube count too, and are drawn hollow.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 */
function wholePath(puzzle, { kind, path }) {
  const pointOf = (/** @type {Cube} */ place) =>
    inFrame(beside(place, 19, 9), puzzle.colours.length);
  const route = kind === "guard" ? [...path, ...path.slice(0, 1)] : path;
  const stops = labelled(path.map((cube, i) => ({ cube, number: i + 1 }))).map(({ cube, label }) =>
    piece(has(puzzle, cube) ? "stop" : "stop hollow", pointOf(cube), stopShape(label)),
  );
  return svg("g", { class: "traced" }, ...arcs(route.map(pointOf)), ...stops);
}

/** @type {(puzzle: Puzzle, cube: Cube) => boolean} */
const stoodOn = ({ start, enemies }, cube) =>
  same(start, cube) || enemies.some(({ path }) => same(path[0], cube));

/** @type {(cube: Cube, right: number, down: number) => Point} */
const beside = (cube, right, down) => ({ x: centre(cube).x + right, y: centre(cube).y + down });

/**
 * Gathers the numbers of each cube into one short label, lowest first.
 *
 * @param {{cube: Cube, number: number}[]} entries
 */
function labelled(entries) {
  const places = new Map(entries.map(({ cube }) => [nameOf(cube), cube]));
  return [...places.values()].map((cube) => {
    const here = entries.filter((entry) => same(entry.cube, cube)).map(({ number }) => number);
    const numbers = [...new Set(here)].sort((a, b) => a - b);
    const label = numbers.slice(0, 2).join(",") + (numbers.length > 2 ? "…" : "");
    return { cube, first: numbers[0], label };
  });
}

/**
 * @param {Point[]} points
 * @param {boolean} fading whether the arcs grow fainter with distance
 */
function arcs(points, fading = false) {
  return points.slice(1).map((to, i) => {
    const from = points[i] ?? to;
    const [high, low] = from.y < to.y ? [from, to] : [to, from];
    const d = `M${high.x} ${high.y}Q${low.x} ${high.y - 8} ${low.x} ${low.y}`;
    return svg("path", { d, opacity: fading ? 1 - (0.8 * i) / Math.max(4, points.length) : 1 });
  });
}

/**
 * @param {string} kind
 * @param {Point} point
 * @param {SVGElement[]} shape
 */
function piece(kind, point, shape) {
  const element = svg("g", { class: kind }, ...shape);
  element.style.transform = at(point);
  return element;
}
