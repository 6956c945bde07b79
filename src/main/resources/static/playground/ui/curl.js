// @ts-check
/** The card that shows the question on screen as a command for a POSIX shell. */
import { command } from "../view/notes.js";
import { find, onPress, write } from "./dom.js";

/** @import { Call } from "../api.js" */

export class Curl {
  /** @type {{solve: Call, picture: Call} | null} */
  #calls = null;
  #code;
  #picture;
  #copied;
  #purpose;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#code = find(root, "pre code", HTMLElement);
    this.#picture = find(root, "input", HTMLInputElement);
    this.#copied = find(root, "output", HTMLOutputElement);
    this.#purpose = find(root, ".purpose", HTMLElement);
    this.#picture.addEventListener("change", () => this.#write());
    onPress(root, "copy", () => this.#copy());
  }

  /**
   * @template P
   * @param {import("../state/state.js").State<P>} state
   */
  draw(state) {
    const { game, work } = state;
    const { call, purpose } = command(state);
    this.#calls = { solve: call, picture: game.picture(work.start, work.steps) };
    write(this.#purpose, purpose);
    this.#write();
  }

  #write() {
    const picture = this.#picture.checked;
    const text = this.#calls ? curl(this.#calls[picture ? "picture" : "solve"], picture) : "";
    if (text !== this.#code.textContent) {
      this.#code.textContent = text;
      this.#copied.value = "";
    }
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(this.#code.textContent ?? "");
      this.#copied.value = "Copied";
    } catch {
      // Browsers offer the clipboard only over HTTPS and on localhost.
      getSelection()?.selectAllChildren(this.#code);
      this.#copied.value = "Selected: copy it now";
    }
  }
}

/**
 * @param {Call} call
 * @param {boolean} picture
 */
function curl({ path, body }, picture) {
  return [
    `curl ${shellWord(new URL(path, document.baseURI).href)}`,
    "-H 'Content-Type: application/json'",
    ...(picture ? ["-o picture.svg"] : []),
    `-d ${shellWord(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}

/** @param {string} text */
function shellWord(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
