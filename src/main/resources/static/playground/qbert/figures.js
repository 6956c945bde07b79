// @ts-check
/** The enemies' figures, and their moves. */
import { find, set, svg, write } from "../ui/dom.js";
import { animate, settle } from "../ui/motion.js";
import { figureOf, letterOf, MAX_ENEMIES } from "./enemies.js";
import { same } from "./puzzle.js";
import { arc, at, centre, figureShape } from "./shapes.js";
import { whereabouts } from "./threats.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */
/** @import { Point } from "./shapes.js" */

/** @typedef {Point & {cube: Cube, size: number, waiting: boolean}} Spot where a figure is drawn */

/** The part of a turn after which the enemies set off. */
const DELAY = 0.35;

/** The gap between figures on one cube, which shrinks when they would be wider than the cube. */
const GAP = 30;
const CUBE_WIDTH = 64;
const BESIDE_HOPPER = 26;
const FLOATING_HEIGHT = 18;
const SIZE = { alone: 1, sharing: 0.78, waiting: 0.62 };

export class Figures {
  /** One for each index, so that a figure is seen to travel. */
  #figures = Array.from({ length: MAX_ENEMIES }, () => svg("g", {}, ...figureShape()));
  element = svg("g", {}, ...this.#figures);

  /** @param {import("./pyramid.js").View} view */
  draw({ position, motion }) {
    const [before, after] = [motion ? spotsIn(motion.from) : [], spotsIn(position)];
    for (const [index, element] of this.#figures.entries()) {
      const [from, to] = [before[index], after[index]];
      // A figure that has just left keeps its look while it drops out of sight.
      const puzzle = to || !motion ? position : motion.from;
      const [enemy, spot] = [puzzle.enemies[index], to ?? from];
      set(element, { class: to ? (to.waiting ? "figure waiting" : "figure") : "figure absent" });
      settle(element);
      if (enemy && spot) {
        const href = `playground/${figureOf(puzzle, enemy)}.svg`;
        set(find(element, "image", SVGImageElement), { href });
        write(find(element, "text", SVGTextElement), letterOf(puzzle, enemy));
        element.style.transform = `${at(spot)} scale(${spot.size})`;
      }
      const stayed = from && to && same(from.cube, to.cube) && from.waiting === to.waiting;
      if (motion && spot && !stayed) {
        // One that waits off the board never came there from a cube.
        const start = to?.waiting && !from?.waiting ? undefined : from;
        animate(element, flight(start, to, spot), motion.millis * 1.2);
      }
    }
  }
}

/**
 * Where each enemy is drawn. Those that share a cube, with each other or with the hopper, shrink
 * and stand side by side, so that none is hidden. One that waits floats above its cube.
 *
 * @param {Puzzle} puzzle
 * @returns {(Spot | undefined)[]} by the enemies' indexes
 */
function spotsIn(puzzle) {
  const places = puzzle.enemies.map((enemy) => whereabouts(puzzle, enemy));
  return places.map((place) => {
    if (!place) {
      return undefined;
    }
    const sharing = places.filter((other) => same(other?.cube, place.cube));
    const rank = sharing.indexOf(place);
    const gap = Math.min(GAP, CUBE_WIDTH / sharing.length);
    const aside = same(puzzle.start, place.cube)
      ? BESIDE_HOPPER + gap * rank
      : gap * (rank - (sharing.length - 1) / 2);
    const { x, y } = centre(place.cube);
    const size = place.waiting ? SIZE.waiting : sharing.length > 1 ? SIZE.sharing : SIZE.alone;
    return { ...place, x: x + aside, y: y - (place.waiting ? FLOATING_HEIGHT : 0), size };
  });
}

/**
 * An enemy drops onto the board from above, and off it downwards.
 *
 * @param {Spot | undefined} from
 * @param {Spot | undefined} to
 * @param {Spot} spot the one of them that is in sight
 * @returns {Keyframe[]}
 */
function flight(from, to, { x, y, size }) {
  const points = arc(from ?? { x, y: y - 50 }, to ?? { x, y: y + 70 });
  const frames = points.map((point, i) => {
    const done = i / (points.length - 1);
    const opacity = from ? (to ? 1 : 1 - done) : done;
    const offset = Math.min(1, DELAY + (1 - DELAY) * done);
    return { transform: `${at(point)} scale(${size})`, opacity, offset };
  });
  return [{ ...frames[0], offset: 0 }, ...frames];
}
