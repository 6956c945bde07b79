// @ts-check
/** The service's engines, under the names that its API has for them. */

/** @type {ReadonlyMap<string, string>} how each of those that can be watched estimates, weakest first */
export const HEURISTICS = new Map([
  ["DIJKSTRA", "h is always 0, so every shorter route is tried first."],
  ["ASTAR_COUNT", "h counts the landings that the cubes still need."],
  ["ASTAR_NEAREST", "h is those landings, plus the way to the nearest unfinished cube."],
  ["ASTAR", "h is read from pattern tables, which solve parts of the pyramid exactly."],
]);

/** @type {ReadonlyMap<string, string>} each with a few words for a menu */
export const ALGORITHMS = new Map([
  ["AUTO", "automatic"],
  ["SWEEP", "cube by cube"],
  ["ASTAR", "pattern tables"],
  ["ASTAR_NEAREST", "nearest"],
  ["ASTAR_COUNT", "landings"],
  ["DIJKSTRA", "no estimate"],
  ["GREEDY", "quick, unproved"],
]);
