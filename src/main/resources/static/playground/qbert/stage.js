// @ts-check
/** The pyramid that is played on. It names each place for a screen reader, and reports presses. */
import { find, set } from "../ui/dom.js";
import { ARROWS, isBrowserShortcut, rove } from "../ui/keys.js";
import { placeLabels } from "./marks.js";
import { same } from "./puzzle.js";
import { Pyramid } from "./pyramid.js";
import { Zoom } from "./zoom.js";

/** @import { Cube } from "./puzzle.js" */

export class Stage {
  #tool = "play";
  #pyramid;
  #picture;
  #zoom;
  #press;

  /**
   * @param {HTMLElement} root
   * @param {(place: Cube) => void} press
   */
  constructor(root, press) {
    this.#press = press;
    this.#picture = find(root, ".scene .pyramid", SVGSVGElement);
    this.#pyramid = new Pyramid(this.#picture);
    this.#zoom = new Zoom(root);
  }

  get hopper() {
    return this.#pyramid.hopper;
  }

  /**
   * @param {import("./pyramid.js").View} view
   * @param {Cube | null} blamed
   */
  draw(view, blamed) {
    const { position, moved, tool } = view;
    const before = this.#pyramid.places;
    this.#pyramid.draw(view);
    const { places } = this.#pyramid;
    const label = moved && placeLabels(position, view.threats);
    for (const { cube, element } of places) {
      if (places !== before) {
        set(element, { role: "button", tabindex: -1, "data-at": `${cube.row},${cube.col}` });
        element.addEventListener("click", () => this.#press(cube));
        element.addEventListener("keydown", (event) => this.#key(event, cube));
      }
      if (label) {
        set(element, { "aria-label": label(cube) });
      }
      element.classList.toggle("blamed", same(blamed, cube));
    }
    if (places !== before) {
      this.#zoom.reset(position.colours.length);
    }
    if (places !== before || tool !== this.#tool || (moved && tool === "play")) {
      this.#tool = tool;
      this.#goTo(position.start);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Cube} cube
   */
  #key(event, cube) {
    const way = ARROWS.get(event.key);
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      this.#press(cube);
    } else if (way && this.#tool !== "play" && !isBrowserShortcut(event)) {
      event.preventDefault();
      const row = this.#pyramid.places.filter(
        (each) => each.cube.row === cube.row + way.down && (each.inside || this.#tool === "disc"),
      );
      const next = row.find((each) => each.cube.col >= cube.col + way.right) ?? row.at(-1);
      this.#goTo(next?.cube ?? cube);
    }
  }

  /** @param {Cube} cube */
  #goTo(cube) {
    const place = this.#pyramid.places.find((each) => same(each.cube, cube));
    if (place) {
      rove(this.#picture, place.element);
      this.#zoom.follow();
    }
  }
}
