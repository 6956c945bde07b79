// @ts-check
/** The hopper, and its flights. */
import { svg } from "../ui/dom.js";
import { animate, settle } from "../ui/motion.js";
import { discRidden, WAIT } from "./puzzle.js";
import { arc, at, centre, hopperShape } from "./shapes.js";

export class Hopper {
  #body = svg("g", {}, hopperShape());
  element = svg("g", { class: "hopper" }, this.#body);

  /** @param {import("./pyramid.js").View} view */
  draw({ position, motion }) {
    const to = centre(position.start);
    this.element.style.transform = at(to);
    if (!motion) {
      settle(this.element);
      return;
    }
    const from = centre(motion.from.start);
    const disc = discRidden(motion.backwards ? position : motion.from, motion.step);
    const path = disc ? [...arc(from, centre(disc)), ...arc(centre(disc), to)] : arc(from, to);
    // A wait is only the squash.
    if (motion.step !== WAIT) {
      this.#body.style.scale = to.x < from.x ? "-1 1" : "1 1";
      const frames = path.map((point) => ({ transform: at(point) }));
      animate(this.element, frames, motion.millis);
    }
    const squash = ["1, 1", "0.9, 1.14", "0.96, 1.05", "1, 1", "1.14, 0.84", "1, 1"];
    animate(
      this.#body,
      squash.map((scale) => ({ transform: `scale(${scale})` })),
      motion.millis * 1.25,
    );
  }

  /** Refuses a hop into thin air. */
  balk() {
    const frames = [0, -12, 10, -6, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
    animate(this.#body, frames, 360);
  }
}
