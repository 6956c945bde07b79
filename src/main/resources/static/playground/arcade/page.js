// @ts-check
/** Draws the arcade from its state, and turns presses into actions. It decides nothing. */
import { Legend } from "../qbert/legend.js";
import { writeStart } from "../qbert/link.js";
import { Pad } from "../qbert/pad.js";
import { stepInto } from "../qbert/puzzle.js";
import { tooFar } from "../qbert/report.js";
import { Stage } from "../qbert/stage.js";
import { threatsIn } from "../qbert/threats.js";
import { address } from "../state/link.js";
import { drawCaption, drawVerdict } from "../ui/answer.js";
import { find, onPress, part, set, write } from "../ui/dom.js";
import { Player } from "../ui/player.js";
import { Undo } from "../ui/undo.js";
import { isOnArcadePyramid, newSeed } from "./round.js";
import {
  adviceHere,
  fly,
  isBehind,
  isOpen,
  positionShown,
  redo,
  say,
  seek,
  take,
  toggleChances,
  togglePilot,
  turnShown,
  undo,
} from "./state.js";
import { caption, chanceNotes, trail, verdict } from "./view.js";

/** @import { Cube } from "../qbert/puzzle.js" */
/** @import { Arcade } from "./session.js" */
/** @import { State, Work } from "./state.js" */

/** The time that the autopilot and playback take for a turn, at normal speed. */
const TURN_MILLIS = 500;
const HOP_MILLIS = 260;

/** The figures that the legend explains from the start, if enemies will arrive. */
const ARRIVING = ["ball", "climber", "egg", "snake", "waiting"];

export class ArcadePage {
  /** @type {Work | null} */
  #drawn = null;
  /** @type {unknown} the advice that the autopilot's clock is running for */
  #awaited = null;
  /** @type {number | undefined} */
  #clock;
  #root;
  #arcade;
  #stage;
  #pad;
  #legend;
  #player;
  #undo;
  #pilot;
  #chances;
  #fields;

  /**
   * @param {HTMLElement} root
   * @param {Arcade} arcade
   */
  constructor(root, arcade) {
    this.#root = root;
    this.#arcade = arcade;
    part(root, "scene");
    part(root, "pad");
    this.#stage = new Stage(root, (place) => this.#press(place));
    // The arcade is played at once, so the arrow keys hop wherever the focus is.
    this.#pad = new Pad(root, (step) => this.#move(step), "*");
    this.#legend = new Legend(root);
    this.#player = new Player(
      part(root, "player"),
      () => TURN_MILLIS,
      (turn, playing) => arcade.update((state) => seek(state, turn, playing)),
    );
    this.#undo = new Undo(
      root,
      () => arcade.update(undo),
      () => arcade.update(redo),
    );
    this.#pilot = onPress(root, "pilot", () => arcade.update(togglePilot));
    this.#chances = onPress(root, "chances", () => arcade.update(toggleChances));
    this.#fields = {
      rule: find(root, '[name="rule"]', HTMLSelectElement),
      arrivals: find(root, '[name="arrivals"]', HTMLSelectElement),
      seed: find(root, '[name="seed"]', HTMLInputElement),
    };
    for (const [name, field] of Object.entries(this.#fields)) {
      field.addEventListener("change", () =>
        arcade.begin({ [name]: field.value.trim() || newSeed() }),
      );
    }
    onPress(root, "new", () => {
      arcade.begin({ seed: newSeed() });
      find(root, ".stage", HTMLElement).scrollIntoView({ block: "nearest" });
    });
    arcade.subscribe(() => this.#draw(arcade.state));
    this.#draw(arcade.state);
  }

  /** @param {Cube} place */
  #press(place) {
    const position = positionShown(this.#arcade.state.work);
    const step = stepInto(position, place);
    if (step) {
      this.#move(step);
    } else {
      this.#arcade.update((state) => say(state, tooFar(position)));
    }
  }

  /** @param {string} step */
  #move(step) {
    const { work } = this.#arcade.state;
    if (!isBehind(work) && !isOpen(positionShown(work), step)) {
      this.#stage.hopper.balk();
    }
    this.#arcade.update((state) => take(state, step));
  }

  /** @param {State} state */
  #draw(state) {
    const { work, playing, flight, chances } = state;
    const card = verdict(state);
    // Nothing is read aloud at the speed of playback or of the autopilot.
    const quiet = playing || flight !== null;
    this.#drawPyramid(state);
    drawVerdict(find(this.#root, ".answer", HTMLElement), card, quiet);
    drawCaption(this.#root, caption(state), card, quiet);
    this.#player.draw({ steps: work.moves, cursor: work.cursor, playing });
    this.#undo.draw(state);
    this.#chances.ariaPressed = String(chances);
    write(find(this.#pilot, "span", HTMLElement), flight ? "Take over" : "Autopilot");
    set(find(this.#pilot, "use", SVGUseElement), { href: flight ? "#i-pause" : "#i-play" });
    if (work.round !== this.#drawn?.round) {
      this.#drawRound(work.round);
    }
    this.#drawn = work;
    this.#timePilot(state);
  }

  /** @param {State} state */
  #drawPyramid(state) {
    const { work } = state;
    const position = positionShown(work);
    const step = this.#drawn && stepBetween(this.#drawn, work);
    const view = {
      ...{ position, tool: "play", traced: -1, trail: trail(state), threats: threatsIn(position) },
      moved: !this.#drawn || position !== positionShown(this.#drawn),
      motion: step && { ...step, millis: Math.min(HOP_MILLIS, this.#player.stepMillis * 0.8) },
    };
    this.#stage.draw(view, null);
    this.#pad.draw(position, chanceNotes(state), (move) => isOpen(position, move));
    this.#root.ariaBusy = String(isBehind(work));
  }

  /** @param {import("./round.js").Round} round */
  #drawRound(round) {
    const { start, seed, arrivals } = round;
    this.#legend.draw(start, ["route", ...(arrivals === "none" ? [] : ARRIVING)]);
    this.#fields.rule.value = start.rule;
    this.#fields.arrivals.value = arrivals;
    this.#fields.seed.value = seed;
    set(find(this.#root, ".to-editor", HTMLElement), { href: address("qbert", writeStart(start)) });
    find(this.#root, ".to-arcade", HTMLElement).hidden = isOnArcadePyramid(round);
  }

  /**
   * The autopilot shows its route for a moment before it moves.
   *
   * @param {State} state
   */
  #timePilot(state) {
    const advice = state.flight && adviceHere(state);
    if (advice !== this.#awaited) {
      this.#awaited = advice;
      clearTimeout(this.#clock);
      if (advice) {
        this.#clock = setTimeout(() => this.#arcade.update(fly), this.#player.stepMillis);
      }
    }
  }
}

/**
 * The one move, forwards or backwards, that leads from the position of one work to the other's.
 *
 * @param {Work} before
 * @param {Work} after
 */
function stepBetween(before, after) {
  const backwards = turnShown(after) < turnShown(before);
  const [earlier, later] = backwards ? [after, before] : [before, after];
  const turn = turnShown(later) - 1;
  const step = later.moves[turn];
  return step && later.positions[turn] === positionShown(earlier)
    ? { from: positionShown(before), step, backwards }
    : null;
}
