// @ts-check
/** Draws a position: its places, what stands on them, and the ways that are marked between them. */
import { fill, find, set, svg } from "../ui/dom.js";
import { Figures } from "./figures.js";
import { Hopper } from "./hopper.js";
import { usualTarget } from "./marks.js";
import { overFigures, underFigures } from "./pieces.js";
import { catcher, discFault, mark, same, solved } from "./puzzle.js";
import { at, centre, cubeShape, discShape, frame, topShape } from "./shapes.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/** @typedef {{cube: Cube, inside: boolean, element: SVGGElement}} Place */

/**
 * @typedef {Pick<import("../ui/page.js").Scene<Puzzle>, "position" | "tool" | "moved" | "motion"> & {
 *   trail: Cube[], threats: import("./threats.js").Threat[], traced: number}} View
 *   The trail begins at the hopper, and `traced` is the enemy whose whole path is shown.
 */

export class Pyramid {
  hopper = new Hopper();
  /** @type {Place[]} cubes, holes, and where discs can float; made anew when the height changes */
  places = [];
  #rows = 0;
  #under = svg("g");
  #over = svg("g", { class: "over" });
  #figures = new Figures();
  #picture;

  /** @param {SVGSVGElement} picture */
  constructor(picture) {
    this.#picture = picture;
  }

  /** @param {View} view */
  draw(view) {
    const { position, moved, tool, trail, threats, traced } = view;
    if (position.colours.length !== this.#rows) {
      this.#build(position.colours.length);
    }
    if (moved) {
      this.#drawPosition(view);
    }
    set(this.#picture, { "data-tool": tool });
    const marked = { position, tool, trail, threats, traced };
    fill(this.#under, marked, underFigures);
    fill(this.#over, marked, overFigures);
  }

  /** @param {View} view */
  #drawPosition(view) {
    const { position, motion } = view;
    // A cube changes colour when the hopper lands, not when it leaves.
    const flight = motion?.backwards === false ? motion.millis * 0.85 : 0;
    this.#picture.style.setProperty("--flight", `${flight}ms`);
    this.#picture.classList.toggle("solved", solved(position));
    this.#picture.classList.toggle("caught", catcher(position) !== undefined);
    const usual = usualTarget(position);
    for (const place of this.places) {
      drawPlace(place, position, usual);
    }
    this.hopper.draw(view);
    this.#figures.draw(view);
  }

  /** @param {number} rows */
  #build(rows) {
    this.#rows = rows;
    this.places = [];
    // The places outside are those from which a cube of the triangle is one hop away.
    for (let row = -1; row <= rows; row++) {
      const margin = row < rows - 1 ? 1 : 0;
      for (let col = 0 - margin; col <= row + margin; col++) {
        this.places.push(place({ row, col }, col >= 0 && col <= row && row < rows));
      }
    }
    const { x, y, width, height } = frame(rows);
    set(this.#picture, { viewBox: `${x} ${y} ${width} ${height}` });
    const standing = [this.#under, this.hopper.element, this.#figures.element, this.#over];
    this.#picture.replaceChildren(
      ...this.places.map(({ element }) => element),
      svg("g", { class: "pieces", "aria-hidden": "true" }, ...standing),
    );
  }
}

/**
 * @param {Cube} cube
 * @param {boolean} inside
 */
function place(cube, inside) {
  const element = svg(
    "g",
    { class: inside ? "place" : "place outside" },
    ...(inside ? [cubeShape(cube)] : []),
    discShape(),
    topShape("ring"),
  );
  element.style.transform = at(centre(cube));
  return { cube, inside, element };
}

/**
 * @param {Place} place
 * @param {Puzzle} puzzle
 * @param {string} usual the target that the legend shows
 */
function drawPlace({ cube, inside, element }, puzzle, usual) {
  const [colour, target] = [mark(puzzle.colours, cube), mark(puzzle.target, cube)];
  const disc = puzzle.discs.some((each) => same(each, cube));
  set(element, {
    "data-colour": colour,
    "data-disc": disc ? "here" : discFault(puzzle, cube) ? "no" : "may",
  });
  if (inside) {
    set(find(element, ".lid", SVGGElement), { "data-colour": colour });
    const goal = set(find(element, ".goal", SVGGElement), { "data-colour": target });
    goal.classList.toggle("unusual", target !== usual);
  }
}
