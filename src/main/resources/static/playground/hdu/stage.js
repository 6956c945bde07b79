// @ts-check
/** Draws the board and the twenty arrows round it. */
import { advise } from "../ui/arrow.js";
import { find, html, icon, set } from "../ui/dom.js";
import { animate, settle } from "../ui/motion.js";
import { COLOURS, COLS, carries, cell, MOVES, ROWS, solved } from "./board.js";

/** @import { Scene } from "../ui/page.js" */
/** @import { Move } from "./board.js" */

export class Stage {
  /** @type {{row: number, col: number, element: HTMLElement}[]} */
  #tiles = [];
  /** @type {Map<string, HTMLElement>} */
  #arrows = new Map();
  /** How far a finger had already carried the line that is about to move, in cells. */
  #carried = 0;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {(step: string) => void} take
   */
  constructor(root, take) {
    this.#root = root;
    this.window = find(root, ".window", HTMLElement);
    // A ring of clipped tiles repeats the far edges, so a sliding line is seen to wrap round.
    for (let row = -1; row <= ROWS; row++) {
      for (let col = -1; col <= COLS; col++) {
        this.#addTile(row, col);
      }
    }
    for (const move of MOVES.values()) {
      this.#addArrow(move).addEventListener("click", () => take(move.notation));
    }
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  tile(row, col) {
    return find(this.window, `[data-cell="${row},${col}"]`, HTMLElement);
  }

  /** @param {Scene<string>} scene */
  draw(scene) {
    set(this.#root, { "data-tool": scene.tool });
    for (const [notation, arrow] of this.#arrows) {
      advise(arrow, `Slide ${MOVES.get(notation)?.name}`, scene.advice.get(notation));
    }
    if (scene.moved) {
      this.#drawTiles(scene);
    }
  }

  /** @param {Scene<string>} scene */
  #drawTiles({ position, motion }) {
    const move = motion && MOVES.get(motion.step);
    for (const { row, col, element } of this.#tiles) {
      const letter = cell(position, row, col);
      set(element, { "data-colour": letter });
      if (element instanceof HTMLButtonElement) {
        element.ariaLabel = `Row ${row}, column ${col}: ${COLOURS.get(letter)}`;
      }
      settle(element);
      if (move && carries(move, row, col)) {
        const cells = (motion.backwards ? 1 : -1) * (1 - this.#carried);
        const frames = [{ translate: offset(move, cells) }, { translate: "0 0" }];
        animate(element, frames, motion.millis * 0.7 * Math.abs(cells), "ease-in-out");
      }
    }
    for (const [notation, arrow] of this.#arrows) {
      arrow.classList.toggle("taken", notation === motion?.step && !motion.backwards);
    }
    this.#root.classList.toggle("solved", solved(position));
    this.drag(null, 0);
  }

  /**
   * Holds a line part of the way through a move, or with null lets it go.
   *
   * @param {Move | null} move
   * @param {number} cells from 0 to 1
   */
  drag(move, cells) {
    this.#carried = cells;
    for (const { row, col, element } of this.#tiles) {
      element.style.translate = move && carries(move, row, col) ? offset(move, cells) : "";
    }
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  #addTile(row, col) {
    const element =
      row >= 0 && row < ROWS && col >= 0 && col < COLS
        ? html("button", { type: "button", tabindex: row + col === 0 ? 0 : -1 })
        : html("span", { "aria-hidden": "true" });
    set(element, { class: "tile", "data-cell": `${row},${col}` });
    element.style.setProperty("--row", String(row));
    element.style.setProperty("--col", String(col));
    this.window.append(element);
    this.#tiles.push({ row, col, element });
  }

  /**
   * Twenty arrows are too many stops for the Tab key, and the board's own keys make every move.
   *
   * @param {Move} move
   */
  #addArrow({ notation, direction, index, down, right }) {
    const arrow = html(
      "button",
      { type: "button", class: `arrow ${direction}`, tabindex: -1 },
      icon("arrow"),
      html("small", {}, notation),
    );
    const row = right ? index : down < 0 ? -1 : ROWS;
    const col = down ? index : right < 0 ? -1 : COLS;
    arrow.style.gridArea = `${row + 2} / ${col + 2}`;
    this.#root.append(arrow);
    this.#arrows.set(notation, arrow);
    return arrow;
  }
}

/**
 * @param {Move} move
 * @param {number} cells
 */
function offset({ down, right }, cells) {
  return `${right * cells * 100}% ${down * cells * 100}%`;
}
