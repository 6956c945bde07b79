// @ts-check
/** What is marked on the cubes: the trail, the flag, the landing, ambushes and the enemies' ways. */
import { svg } from "../ui/dom.js";
import { APEX, has, nameOf, same } from "./puzzle.js";
import { ambushShape, at, centre, flagShape, landingShape, threatShape } from "./shapes.js";
import { nextCubes } from "./turn.js";

/** @import { Enemy } from "./enemies.js" */
/** @import { Cube, Puzzle } from "./puzzle.js" */

/** @param {Omit<import("./pyramid.js").View, "moved" | "motion">} view */
export function pieces({ position, tool, trail, traced }) {
  const { end, discs, landing, enemies } = position;
  const showLanding = tool === "landing" || (discs.length > 0 && !same(landing, APEX));
  return [
    ...(showLanding ? [piece("landing", landing, landingShape())] : []),
    svg("g", { class: "trail" }, ...arcs(trail, true)),
    ...enemies.flatMap((enemy, index) =>
      index === traced ? wholePath(position, enemy) : nextMove(position, enemy, index),
    ),
    ...(end ? [piece("flag", end, flagShape())] : []),
    ...ambushes(position),
  ];
}

/**
 * A ring on each cube that an enemy may move to next, with the hops that will pass first.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 * @param {number} index
 */
function nextMove(puzzle, { path, pace: [wait = 1] }, index) {
  const from = path.slice(0, 1).filter((cube) => has(puzzle, cube));
  const kind = wait === 1 ? "threat next" : "threat";
  return nextCubes(puzzle, index).map((cube) =>
    svg(
      "g",
      { class: kind },
      ...arcs([...from, cube]),
      piece("spot", cube, threatShape(String(wait))),
    ),
  );
}

/**
 * A path that is being drawn, with its moves numbered.
 *
 * @param {Puzzle} puzzle
 * @param {Enemy} enemy
 */
function wholePath(puzzle, { kind, path }) {
  const route = kind === "guard" ? [...path, ...path.slice(0, 1)] : path;
  const moves = path.map((cube, number) => ({ cube, number })).slice(1);
  const spots = labelled(moves.filter(({ cube }) => has(puzzle, cube))).map(({ cube, label }) =>
    piece("spot", cube, threatShape(label)),
  );
  const onBoard = route.filter((cube) => has(puzzle, cube));
  return [svg("g", { class: "threat traced" }, ...arcs(onBoard), ...spots)];
}

/**
 * An ambush carries the hops on which it is there, counted from 1 for the next.
 *
 * @param {Puzzle} puzzle
 */
function ambushes({ avoid }) {
  return labelled(avoid.map(({ hop, cube }) => ({ cube, number: hop + 1 }))).map(
    ({ cube, first, label }) =>
      piece(first === 1 ? "ambush next" : "ambush", cube, ambushShape(label)),
  );
}

/**
 * Gathers the numbers of each cube into one short label.
 *
 * @param {{cube: Cube, number: number}[]} entries
 */
function labelled(entries) {
  const places = new Map(entries.map(({ cube }) => [nameOf(cube), cube]));
  return [...places.values()].map((cube) => {
    const numbers = entries
      .filter((entry) => same(entry.cube, cube))
      .map(({ number }) => number)
      .sort((a, b) => a - b);
    const label = numbers.slice(0, 2).join(",") + (numbers.length > 2 ? "…" : "");
    return { cube, first: numbers[0], label };
  });
}

/**
 * @param {Cube[]} cubes
 * @param {boolean} fading whether they grow fainter with distance
 */
function arcs(cubes, fading = false) {
  const points = cubes.map(centre);
  return points.slice(1).map((to, i) => {
    const from = points[i] ?? to;
    const [high, low] = from.y < to.y ? [from, to] : [to, from];
    const d = `M${high.x} ${high.y}Q${low.x} ${high.y - 8} ${low.x} ${low.y}`;
    return svg("path", { d, opacity: fading ? 1 - (0.8 * i) / Math.max(4, points.length) : 1 });
  });
}

/**
 * @param {string} kind
 * @param {Cube} cube
 * @param {SVGElement[]} shape
 */
function piece(kind, cube, shape) {
  const element = svg("g", { class: kind }, ...shape);
  element.style.transform = at(centre(cube));
  return element;
}
