// @ts-check
/**
 * The one state from which a puzzle's page is drawn, and all that a player can do to it. Each
 * action is a pure function from a state to the next.
 */
import { NOTHING_FOUND } from "./findings.js";
import { record, redone, undone } from "./history.js";
import { readWork } from "./link.js";
import { NO_STUDY } from "./study.js";
import { layOut, positionAt, sameSteps, unplayed } from "./work.js";

/** @import { Findings } from "./findings.js" */
/** @import { Game, Options } from "./game.js" */
/** @import { Failure, Topic } from "./line.js" */
/** @import { Search } from "./search.js" */
/** @import { Study } from "./study.js" */
/** @import { Parts, Work } from "./work.js" */

/**
 * What a tool with choices puts down or adds to.
 *
 * @typedef {object} Brush
 * @property {string} kind
 * @property {number} index of the piece that is being edited, or -1
 * @property {boolean} [moving] whether the next tap moves that piece
 * @property {object} [lifted] a piece that was taken off, and keeps its settings if put down again
 */

/**
 * Whatever comes from the service has an `about`: the key of the position that was asked about.
 *
 * @template P
 * @typedef {object} State
 * @property {Game<P>} game
 * @property {Work<P>} work
 * @property {readonly Work<P>[]} past what undo restores, latest last
 * @property {readonly Work<P>[]} future what redo restores, nearest last
 * @property {symbol | null} gesture the drag, or the press of Solve, behind the latest change
 * @property {string} tool "play", or one that edits the start
 * @property {Brush} brush
 * @property {boolean} playing
 * @property {string | null} notice a remark on the latest action
 * @property {Findings} findings
 * @property {string | null} hinted the position whose hints are on show
 * @property {Partial<Record<Topic, string | null>>} asking what each open question is about
 * @property {Failure | null} problem
 * @property {Search | null} search
 * @property {Study} study
 */

/**
 * @template P
 * @typedef {import("./store.js").Store<State<P>>} GameStore
 */

const SOLVING = Symbol();

/** @type {<P>(game: Game<P>) => State<P>} */
export const initial = (game) => ({
  game,
  work: readWork(game, {}),
  past: [],
  future: [],
  gesture: null,
  tool: "play",
  brush: { kind: "", index: -1 },
  playing: false,
  notice: null,
  findings: NOTHING_FOUND,
  hinted: null,
  asking: {},
  problem: null,
  search: null,
  study: NO_STUDY,
});

/**
 * The key of the position on screen.
 *
 * @type {<P>(state: State<P>) => string}
 */
export const here = ({ game, work }) => game.key(positionAt(work));

/**
 * Puts work on screen. Tools edit the start, so leaving the start puts the tool down.
 *
 * @type {<P>(state: State<P>, work: Work<P>) => State<P>}
 */
const show = (state, work) => ({
  ...state,
  work,
  gesture: null,
  tool: work.cursor > 0 ? "play" : state.tool,
  playing: false,
  notice: null,
  problem: null,
});

/**
 * Every change to the work goes through here, and so can be undone. The changes of one gesture are
 * undone together.
 *
 * @type {<P>(state: State<P>, parts: Partial<Parts<P>>, gesture?: symbol | null) => State<P>}
 */
const change = (state, parts, gesture = null) => {
  const work = layOut(state.game, { ...state.work, ...parts });
  return { ...show(state, work), ...record(state, work, gesture) };
};

/** @type {<P>(state: State<P>) => State<P>} */
export const undo = (state) => restore(state, undone(state));

/** @type {<P>(state: State<P>) => State<P>} */
export const redo = (state) => restore(state, redone(state));

/** @type {<P>(state: State<P>, history: import("./history.js").History<Work<P>> | null) => State<P>} */
const restore = (state, history) =>
  history ? { ...show(state, history.work), ...history } : state;

/** @type {<P>(state: State<P>, notice: string) => State<P>} */
export const say = (state, notice) => ({ ...state, notice });

/**
 * Takes a step by hand. Taking the step that comes next anyway keeps the rest of the timeline.
 *
 * @type {<P>(state: State<P>, step: string) => State<P>}
 */
export const take = (state, step) => {
  const { game, work } = state;
  const { steps, cursor } = work;
  if (game.apply(positionAt(work), step) === null) {
    return say(pause(state), game.whyNot(positionAt(work), step));
  }
  const branch = { own: [...steps.slice(0, cursor), step], solution: null };
  return change(state, { ...(steps[cursor] !== step && branch), cursor: cursor + 1 });
};

/**
 * Moves along the timeline, which loses nothing and so is not a step for undo.
 *
 * @type {<P>(state: State<P>, cursor: number) => State<P>}
 */
export const seek = (state, cursor) =>
  show(state, { ...state.work, cursor: Math.max(0, Math.min(state.work.steps.length, cursor)) });

/**
 * Plays on from a place on the timeline, until its end.
 *
 * @type {<P>(state: State<P>, cursor?: number) => State<P>}
 */
export const play = (state, cursor = state.work.cursor) => ({
  ...seek(state, cursor),
  tool: "play",
  playing: cursor < state.work.steps.length,
});

/** @type {<P>(state: State<P>) => State<P>} */
export const pause = (state) => ({ ...state, playing: false });

/** @type {<P>(state: State<P>, tool: string) => State<P>} */
export const useTool = (state, tool) => ({
  ...seek(state, tool === "play" ? state.work.cursor : 0),
  tool,
});

/**
 * Changes the start. The player's steps stay on the timeline as far as they are still legal.
 *
 * @type {<P>(state: State<P>, start: P, draft: P, gesture?: symbol | null) => State<P>}
 */
export const edit = (state, start, draft, gesture) =>
  change(state, { start, draft, day: null, solution: null, cursor: 0 }, gesture);

/** @type {<P>(state: State<P>, options: Options) => State<P>} */
export const setOptions = (state, options) => change(state, { options });

/** @type {<P>(state: State<P>, parts: Parts<P>) => State<P>} */
const open = (state, parts) => ({ ...change(state, parts), tool: "play" });

/**
 * Replaces all the work with a link's. A link holds no hidden rows, so one that leads back to an
 * earlier start gets them from there.
 *
 * @type {<P>(state: State<P>, linked: Parts<P>) => State<P>}
 */
export const follow = (state, linked) => {
  const { game, work, past } = state;
  const key = game.key(linked.start);
  const { draft } = [...past, work].findLast(({ start }) => game.key(start) === key) ?? linked;
  return open(state, { ...linked, draft });
};

/** @type {<P>(state: State<P>, start: P, day?: string | null) => State<P>} */
export const begin = (state, start, day = null) =>
  open(state, { ...unplayed(start, state.work.options), day });

/**
 * The place on the timeline that Solve is about: this one, the start if this one is solved, or the
 * one before if this one is lost.
 *
 * @type {<P>(state: State<P>) => number}
 */
export const subject = ({ game, work }) => {
  const position = positionAt(work);
  return game.solved(position) ? 0 : work.cursor - (game.lost?.(position) ? 1 : 0);
};

/**
 * Goes to that place, which is undone together with the solution that follows.
 *
 * @type {<P>(state: State<P>) => State<P>}
 */
export const toSubject = (state) =>
  subject(state) === state.work.cursor
    ? { ...pause(state), notice: null, problem: null }
    : change(state, { cursor: subject(state) }, SOLVING);

/**
 * Plays the service's steps from a place on the timeline. The player's own are set aside, and a
 * solution that had begun earlier stays one solution.
 *
 * @type {<P>(state: State<P>, route: readonly string[], cursor?: number) => State<P>}
 */
export const showSolution = (state, route, cursor = state.work.cursor) => {
  const { work } = state;
  const steps = [...work.steps.slice(0, cursor), ...route];
  const from = Math.min(cursor, work.solution?.from ?? cursor);
  const shown = work.solution?.from === from && sameSteps(work.steps, steps);
  return play(shown ? state : change(state, { solution: { from, steps } }, SOLVING), cursor);
};

/**
 * Goes to a place in the player's own steps, by default their end.
 *
 * @type {<P>(state: State<P>, cursor?: number) => State<P>}
 */
export const showOwn = (state, cursor = state.work.own.length) =>
  state.work.solution ? change(state, { solution: null, cursor }) : seek(state, cursor);
