// @ts-check
/** How far each cube is from the hopper, which a snake needs at every move. */
import { neighbours } from "./puzzle.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/**
 * Only the latest layout of holes is kept, with at most one table for each of its cubes: 350 KB.
 *
 * @type {{colours: string[], layout: string, tables: Int16Array[]}}
 */
let kept = { colours: [], layout: "", tables: [] };

/**
 * @param {Puzzle} puzzle
 * @returns {(cube: Cube) => number} in hops without discs, or -1 if there is no way
 */
export function distanceToHopper(puzzle) {
  const { colours, start } = puzzle;
  if (colours !== kept.colours) {
    const layout = colours.join("").replace(/[1-9]/g, "0");
    kept = { colours, layout, tables: layout === kept.layout ? kept.tables : [] };
  }
  const index = (/** @type {Cube} */ { row, col }) => row * colours.length + col;
  const table = kept.tables[index(start)] ?? spread(puzzle, index);
  kept.tables[index(start)] = table;
  return (cube) => table[index(cube)] ?? -1;
}

/**
 * @param {Puzzle} puzzle
 * @param {(cube: Cube) => number} index
 */
function spread(puzzle, index) {
  const table = new Int16Array(puzzle.colours.length ** 2).fill(-1);
  const queue = [{ cube: puzzle.start, hops: 0 }];
  for (const { cube, hops } of queue) {
    if (table[index(cube)] === -1) {
      table[index(cube)] = hops;
      queue.push(...neighbours(puzzle, cube).map((next) => ({ cube: next, hops: hops + 1 })));
    }
  }
  return table;
}
