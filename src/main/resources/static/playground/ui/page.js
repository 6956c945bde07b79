// @ts-check
/** Draws one puzzle's page from its state, and turns presses into actions. It decides nothing. */

import { play, seek } from "../state/state.js";
import { beginsWith, positionAt } from "../state/work.js";
import { advice, caption } from "../view/notes.js";
import { mistakesShown } from "../view/score.js";
import { verdict } from "../view/verdict.js";
import { Answer, drawCaption } from "./answer.js";
import { Curl } from "./curl.js";
import { find, onPress, part } from "./dom.js";
import { keep } from "./memory.js";
import { Player } from "./player.js";
import { Progress } from "./progress.js";
import { Score } from "./score.js";
import { Tools } from "./tools.js";

/** @import { Session } from "../state/session.js" */
/** @import { Work } from "../state/work.js" */

/**
 * @template P
 * @typedef {object} Scene
 * @property {P} position
 * @property {readonly P[]} ahead that position and the next few on the timeline
 * @property {string} tool
 * @property {import("../view/notes.js").Advice} advice
 * @property {boolean} moved whether the work has changed since the last scene
 * @property {{from: P, step: string, backwards: boolean, millis: number} | null} motion
 */

/**
 * Sets up a puzzle's own controls, and gives the function that draws them.
 *
 * @template P
 * @typedef {(root: HTMLElement, session: Session<P>) => (scene: Scene<P>) => void} Mount
 */

const POSITIONS_AHEAD = 6;

/**
 * @template P
 * @param {HTMLElement} root
 * @param {Session<P>} session
 * @param {Mount<P>} mount
 */
export function connect(root, session, mount) {
  const drawPuzzle = mount(root, session);
  const player = new Player(
    part(root, "player"),
    () => session.state.game.pace(session.state.work.steps.length),
    (cursor, playing) => session.update((state) => (playing ? play : seek)(state, cursor)),
  );
  const answer = part(root, "answer");
  const parts = [
    new Tools(root, session),
    new Answer(answer, session),
    new Progress(answer, session),
    new Score(answer, session),
    new Curl(part(root, "curl")),
  ];
  listen(root, session);

  /** @type {Work<P> | null} */
  let drawn = null;
  const draw = () => {
    const { state } = session;
    const { work, tool, playing } = state;
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const step = drawn && stepBetween(drawn, work);
    drawPuzzle({
      position: positionAt(work),
      ahead: work.positions.slice(work.cursor, work.cursor + POSITIONS_AHEAD),
      tool,
      advice: advice(state),
      moved: work !== drawn,
      motion: step && { ...step, millis: player.stepMillis * 0.8 },
    });
    drawn = work;
    drawCaption(root, caption(state), verdict(state), playing);
    const { steps, cursor, solution } = work;
    const given = solution?.from ?? steps.length;
    player.draw({ steps, cursor, playing, given, mistakes: mistakesShown(state) });
    for (const each of parts) {
      each.draw(state);
    }
    // A control that has gone hands the keyboard's focus to the puzzle.
    if (focused && !root.hidden && (!focused.isConnected || focused.closest("[hidden]"))) {
      const puzzle = root.querySelector('.scene [tabindex="0"]');
      /** @type {HTMLElement | SVGElement | null} */ (puzzle)?.focus({ preventScroll: true });
    }
  };
  session.subscribe(draw);
  draw();
}

/**
 * @template P
 * @param {HTMLElement} root
 * @param {Session<P>} session
 */
function listen(root, session) {
  const difficulty = keep(find(root, '[name="difficulty"]', HTMLSelectElement));
  const [withEnemies] = Array.from(root.querySelectorAll("input"))
    .filter(({ name }) => name === "enemies")
    .map(keep);
  const enemies = () => withEnemies?.checked ?? false;
  // On a phone the cards' buttons are below the puzzle that they change.
  const reveal = () => find(root, ".stage", HTMLElement).scrollIntoView({ block: "nearest" });
  find(root, ".answer", HTMLElement).addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button")) {
      reveal();
    }
  });
  onPress(root, "solve", () => session.searches.solve());
  onPress(root, "hint", () => session.hint());
  onPress(root, "daily", () => session.daily(today(), enemies()).then(reveal));
  onPress(root, "random", () => session.random(difficulty.value, enemies()).then(reveal));
}

/** The date where the player is. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * The one step, forwards or backwards, that leads from one work's position to the other's.
 *
 * @template P
 * @param {Work<P>} before
 * @param {Work<P>} after
 */
function stepBetween(before, after) {
  const backwards = after.cursor < before.cursor;
  const [earlier, later] = backwards ? [after, before] : [before, after];
  const step = later.steps[earlier.cursor];
  const joined =
    before.start === after.start &&
    later.cursor === earlier.cursor + 1 &&
    beginsWith(later.steps, earlier.steps.slice(0, earlier.cursor));
  return joined && step ? { from: positionAt(before), step, backwards } : null;
}
