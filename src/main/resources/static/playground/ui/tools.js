// @ts-check
/** Undo, redo, and the switch between playing and the editor's tools. */
import { redo, undo, useTool } from "../state/state.js";
import { capital } from "../words.js";
import { find, html, onPress, part } from "./dom.js";
import { Undo } from "./undo.js";

/** @template P */
export class Tools {
  #stage;
  #undo;
  #edit;
  #radios;

  /**
   * @param {HTMLElement} root
   * @param {import("../state/state.js").GameStore<P>} store
   */
  constructor(root, store) {
    const { name, tools } = store.state.game;
    const editing = [...tools];
    const use = (/** @type {string} */ tool) => store.update((state) => useTool(state, tool));
    const bar = part(root, "bar");
    this.#stage = find(root, ".stage", HTMLElement);
    this.#undo = new Undo(
      root,
      () => store.update(undo),
      () => store.update(redo),
    );
    this.#edit = onPress(bar, "edit", () =>
      use(store.state.tool === "play" ? (editing[0]?.[0] ?? "") : "play"),
    );
    this.#radios = editing.map(([tool, { label }]) => {
      const radio = html("input", { type: "radio", name: `${name}-tool`, value: tool });
      radio.addEventListener("change", () => use(tool));
      find(root, ".tools", HTMLElement).append(html("label", {}, radio, capital(label)));
      return radio;
    });
  }

  /** @param {import("../state/state.js").State<P>} state */
  draw(state) {
    const { tool } = state;
    this.#undo.draw(state);
    this.#edit.ariaPressed = String(tool !== "play");
    this.#stage.dataset.using = tool;
    for (const radio of this.#radios) {
      radio.checked = radio.value === tool;
    }
  }
}
