// @ts-check
/** The card that shows the question on screen as a command for a POSIX shell. */
import { command, pictureCommand } from "../view/notes.js";
import { find, onPress, write } from "./dom.js";
import { keep } from "./memory.js";

/** @import { Call } from "../api.js" */

export class Curl {
  /** @type {Record<"solve" | "picture", {call: Call, purpose: string}> | null} */
  #commands = null;
  #code;
  #picture;
  #copied;
  #purpose;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#code = find(root, "pre code", HTMLElement);
    this.#picture = keep(find(root, "input", HTMLInputElement));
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
    this.#commands = { solve: command(state), picture: pictureCommand(state) };
    this.#write();
  }

  #write() {
    const picture = this.#picture.checked;
    const chosen = this.#commands?.[picture ? "picture" : "solve"];
    const text = chosen ? curl(chosen.call, picture) : "";
    write(this.#purpose, chosen?.purpose ?? "");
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
