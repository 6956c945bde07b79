// @ts-check
/** The enemies' figures, and their moves. */
import { find, set, svg, write } from "../ui/dom.js";
import { animate, settle } from "../ui/motion.js";
import { figureOf, letterOf, MAX_ENEMIES } from "./enemies.js";
import { has, same } from "./puzzle.js";
import { arc, at, centre, figureShape } from "./shapes.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/** The part of a turn after which the enemies set off. */
const DELAY = 0.35;

export class Figures {
  /** One for each index, so that a figure is seen to travel. */
  #figures = Array.from({ length: MAX_ENEMIES }, () => svg("g", {}, ...figureShape()));
  element = svg("g", {}, ...this.#figures);

  /** @param {import("./pyramid.js").View} view */
  draw({ position, motion }) {
    for (const [index, element] of this.#figures.entries()) {
      const to = cubeOf(position, index);
      const from = motion && cubeOf(motion.from, index);
      const standing = to || !motion ? position : motion.from;
      const enemy = standing.enemies[index];
      const cube = to ?? from;
      set(element, { class: to ? "figure" : "figure absent" });
      settle(element);
      if (enemy && cube) {
        set(find(element, "image", SVGImageElement), { href: `playground/${figureOf(enemy)}.svg` });
        write(find(element, "text", SVGTextElement), letterOf(standing.enemies, enemy));
        // One that has landed on the hopper stands aside, so that both can be seen.
        const { x, y } = centre(cube);
        element.style.transform = at(same(to, position.start) ? { x: x + 17, y: y + 5 } : { x, y });
      }
      if (motion && cube && !same(from && to, from ?? cube)) {
        animate(element, flight(from, to, cube), motion.millis * 1.2);
      }
    }
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {Cube | null} null if that enemy is not on the board
 */
function cubeOf(puzzle, index) {
  const cube = puzzle.enemies[index]?.path[0];
  return cube && has(puzzle, cube) ? cube : null;
}

/**
 * An enemy drops onto the board from above, and off it downwards.
 *
 * @param {Cube | null} from
 * @param {Cube | null} to
 * @param {Cube} cube the one of them that is on the board
 * @returns {Keyframe[]}
 */
function flight(from, to, cube) {
  const { x, y } = centre(cube);
  const points = arc(from ? centre(from) : { x, y: y - 50 }, to ? centre(to) : { x, y: y + 70 });
  const frames = points.map((point, i) => {
    const done = i / (points.length - 1);
    const opacity = from ? (to ? 1 : 1 - done) : done;
    return { transform: at(point), opacity, offset: Math.min(1, DELAY + (1 - DELAY) * done) };
  });
  return [{ ...frames[0], offset: 0 }, ...frames];
}
