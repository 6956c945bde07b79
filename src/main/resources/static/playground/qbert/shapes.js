// @ts-check
/** The isometric drawing of the pyramid's pieces. Each is drawn about the centre of a top face. */
import { svg } from "../ui/dom.js";

/** @import { Cube } from "./puzzle.js" */
/** @typedef {{x: number, y: number}} Point */

const HALF_WIDTH = 32;
const HALF_TOP = 17;
const SIDE = 29;
const ROW = HALF_TOP + SIDE;
const HEADROOM = 62;
const FOOTROOM = 20;
const FRAMES = 8;
const JUMP = 30;

const TOP = `M0 ${-HALF_TOP}L${HALF_WIDTH} 0L0 ${HALF_TOP}L${-HALF_WIDTH} 0Z`;

/** @param {Cube} cube */
export function centre({ row, col }) {
  return { x: (2 * col - row) * HALF_WIDTH, y: row * ROW };
}

/**
 * The box that holds a pyramid, its discs and the hopper. Small pyramids get room to spare.
 *
 * @param {number} rows
 */
export function frame(rows) {
  const width = (Math.max(rows, 5) + 0.8) * 2 * HALF_WIDTH;
  const spare = Math.max(0, 5 - rows) * ROW;
  return {
    x: -width / 2,
    y: -HEADROOM - spare / 2,
    width,
    height: HEADROOM + rows * ROW + spare + FOOTROOM,
  };
}

/**
 * The nearest point at which a small mark is still in the frame.
 *
 * @param {Point} point
 * @param {number} rows
 */
export function inFrame(point, rows) {
  const { x, y, width, height } = frame(rows);
  const margin = 12;
  return {
    x: Math.max(x + margin, Math.min(x + width - margin, point.x)),
    y: Math.max(y + margin, Math.min(y + height - margin, point.y)),
  };
}

/** @param {Point} point */
export function at({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * The points of a jump.
 *
 * @param {Point} from
 * @param {Point} to
 */
export function arc(from, to) {
  return Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const t = frame / FRAMES;
    const y = from.y + (to.y - from.y) * t - 4 * JUMP * t * (1 - t);
    return { x: from.x + (to.x - from.x) * t, y };
  });
}

/**
 * A cube shows its colour's number in pips, its row and column on its left face, and on its right
 * face a target that differs from the legend's.
 *
 * @param {Cube} cube
 */
export function cubeShape({ row, col }) {
  const slope = HALF_TOP / HALF_WIDTH;
  return svg(
    "g",
    { class: "cube" },
    svg("path", { class: "left", d: face(-1) }),
    svg("path", { class: "right", d: face(1) }),
    svg("g", { class: "lid" }, ...lidShape()),
    svg("text", { class: "name", transform: `matrix(1 ${slope} 0 1 -16 27)` }, `${row},${col}`),
    svg(
      "g",
      { class: "goal", transform: "translate(16 23)" },
      svg("g", { transform: "scale(0.42 0.55)" }, ...lidShape()),
      svg("text", { y: 6 }, "?"),
    ),
  );
}

/** The outline of a cube's top, which shows the focus, a danger, or that a message names it. */
export function topShape(kind = "") {
  return svg("path", { class: kind, d: TOP });
}

export function discShape() {
  return svg(
    "g",
    { class: "disc" },
    svg("rect", { class: "reach", x: -28, y: -20, width: 56, height: 44 }),
    svg("ellipse", { class: "rim", cy: 6, rx: 21, ry: 10 }),
    svg("ellipse", { class: "plate", cy: 2, rx: 21, ry: 10 }),
    svg("ellipse", { class: "hub", cy: 2, rx: 10, ry: 4.5 }),
  );
}

export function landingShape() {
  return [svg("ellipse", { rx: 20, ry: 10 })];
}

/** @param {string} label the hops on which it is there */
export function ambushShape(label) {
  const width = 24 + 6 * Math.max(0, label.length - 2);
  return [
    svg("ellipse", { class: "shade", cy: 3, rx: 11, ry: 4.5 }),
    svg("path", { class: "body", d: "M-10-15l-2-12 9 6ZM10-15l2-12-9 6Z" }),
    svg("rect", { class: "body", x: -width / 2, y: -22, width, height: 24, rx: 12 }),
    svg("text", { y: -5.5 }, label),
  ];
}

/** An enemy, with the bubble in which it waits, and the letter that tells it from its like. */
export function figureShape(href = "playground/ball.svg") {
  return [
    svg("circle", { class: "bubble", cy: -15, r: 23 }),
    svg("image", { href, x: -24, y: -42, width: 48, height: 48 }),
    svg("text", { x: 19, y: -28 }),
  ];
}

/** @param {string} label the turns after which an enemy may land there */
export function threatShape(label) {
  const rx = 13 + 2 * Math.max(0, label.length - 2);
  return [svg("ellipse", { rx, ry: 8.5 }), svg("text", { y: 4 }, label)];
}

/** @param {string} label a place's numbers on the path that is being edited */
export function stopShape(label) {
  const width = 10 + 5.5 * label.length;
  return [
    svg("rect", { x: -width / 2, y: -7.5, width, height: 15, rx: 4 }),
    svg("text", { y: 3.7 }, label),
  ];
}

export function flagShape() {
  return [svg("path", { d: "M19 1V-33" }), svg("path", { class: "cloth", d: "M19-33l19 7-19 7Z" })];
}

export function hopperShape() {
  return svg("image", { href: "playground/hopper.svg", x: -26, y: -51, width: 52, height: 52 });
}

function lidShape() {
  return [
    svg("path", { class: "top", d: TOP }),
    svg("path", { class: "pip one", d: pip(0) }),
    svg("path", { class: "pip two", d: pip(-8) + pip(8) }),
  ];
}

/** @param {number} side -1 for the left, 1 for the right */
function face(side) {
  return `M${side * HALF_WIDTH} 0L0 ${HALF_TOP}v${SIDE}L${side * HALF_WIDTH} ${SIDE}Z`;
}

/** @param {number} x a pip lies forward of the centre, clear of the hopper's feet */
function pip(x) {
  return `M${x - 5} 3a5 3 0 1 0 10 0a5 3 0 1 0-10 0`;
}
