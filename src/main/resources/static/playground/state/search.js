// @ts-check
/**
 * Solve, and the search behind it. A search belongs to its position and not to the screen: it goes
 * on while the player does other things, and only Stop or another Solve ends it.
 */
import { Problem } from "../problem.js";
import { sentence } from "../words.js";
import { showBest } from "./best.js";
import { filed, filePlan, hasRoute } from "./findings.js";
import { known } from "./known.js";
import { fail } from "./line.js";
import { damaged, writeWork } from "./link.js";
import { here, say, toSubject } from "./state.js";
import { positionAt } from "./work.js";

/** @import { Job, Plan } from "./game.js" */
/** @import { Line } from "./line.js" */
/** @import { Fields } from "./link.js" */
/** @import { GameStore, State } from "./state.js" */

/** @typedef {{millis: number, lowerBound: number, bestLength: number | null}} Sample */

/**
 * @typedef {object} Search
 * @property {string} about
 * @property {Fields} link leads back to the work that it was started from
 * @property {string} options as JSON
 * @property {boolean} ours whether this page started it; one from a link may have other watchers
 * @property {string | null} job
 * @property {"asked" | "running" | "ended"} phase
 * @property {number} queuedReports how many reports in a row have said that its job is queued
 * @property {Sample[]} samples
 */

const POLL_MILLIS = 250;

/**
 * A job may be queued for a moment even on an idle service. Reports come about once a second, so
 * this many in a row mean that it really waits for others.
 */
const QUEUED_FOR_LONG = 4;

/** @template P */
export class Searches {
  /** Counts the searches, so that one can tell that it has been replaced. */
  #latest = 0;
  /** @type {unknown} the work on screen when Solve or Stop was last pressed */
  #pressedAt = null;
  #store;
  #line;

  /**
   * @param {GameStore<P>} store
   * @param {Line<State<P>>} line
   */
  constructor(store, line) {
    this.#store = store;
    this.#line = line;
  }

  /** Solves the position on screen, or the start if nothing is left to solve. */
  async solve() {
    const store = this.#store;
    const { game } = store.state;
    store.update((state) => ({ ...toSubject(state), hinted: null }));
    const { work, search: earlier } = store.state;
    const search = searchHere(store.state, null);
    const { about, options } = search;
    this.#pressedAt = work;
    if (isRunning(earlier) && earlier.about === about && earlier.options === options) {
      return;
    }
    const id = this.#replace(search);
    // Never aborted: the request may be turning into a job, which could then not be stopped.
    const question = game.questions.plan(positionAt(work), work.options);
    const wanted = () => id === this.#latest && here(store.state) === about;
    const answer = await this.#line.persist("plan", about, question, wanted);
    if (answer && "id" in answer) {
      if (id !== this.#latest) {
        this.#cancel(answer.id, about);
      }
      this.#report(id, about, answer);
      await this.#watch(id, search, answer.id);
    } else {
      this.#finish(id, about, answer);
    }
  }

  /** @param {string} job from a link, and said to be about the position on screen */
  async join(job) {
    const { search } = this.#store.state;
    if (job === search?.job) {
      return;
    }
    if (isRunning(search) && search.ours) {
      this.#store.update((state) => say(state, "Your own search goes on, in place of the link’s."));
    } else {
      await this.resume(searchHere(this.#store.state, job));
    }
  }

  /** @param {Search} search one that was running before the page was reloaded, or is in a link */
  async resume(search) {
    if (isRunning(search)) {
      await this.#watch(this.#replace(search), search, search.job);
    }
  }

  /** Stops the search. Its watcher then gets its best route. */
  async stop() {
    const { search, work } = this.#store.state;
    if (isRunning(search)) {
      this.#pressedAt = work;
      this.#store.update((state) => ({ ...state, problem: null }));
      await this.#cancel(search.job, search.about);
    }
  }

  /** @param {Search} search */
  #replace(search) {
    if (this.#store.state.search?.ours) {
      this.stop();
    }
    this.#store.update((state) => ({ ...state, search }));
    return ++this.#latest;
  }

  /**
   * @param {string} job
   * @param {string} about
   */
  async #cancel(job, about) {
    const question = this.#store.state.game.questions.jobs?.cancel(job);
    await (question && this.#line.persist("plan", about, question, () => true));
  }

  /**
   * Follows a job to its end. One of ours is followed even when replaced, for its best route.
   *
   * @param {number} id
   * @param {Search} search
   * @param {string} jobId
   */
  async #watch(id, { about, ours }, jobId) {
    const question = this.#store.state.game.questions.jobs?.watch(jobId);
    const wanted = () => ours || id === this.#latest;
    while (question && wanted()) {
      const job = await this.#line.persist("plan", about, question, wanted);
      const fault = job && faultOf(job, about, ours);
      if (!job && ours) {
        // A job that cannot be watched must not run on out of reach.
        this.#cancel(jobId, about);
      }
      if (fault && id === this.#latest) {
        this.#store.update((state) => fail(state, fault, "plan", about));
      }
      if (!job || fault || job.plan) {
        this.#finish(id, about, job && !fault ? job.plan : null);
        return;
      }
      this.#report(id, about, job);
      await this.#line.network.wait(POLL_MILLIS);
    }
  }

  /**
   * Files a job's best route as it comes, so that losing the job does not lose that.
   *
   * @param {number} id
   * @param {string} about
   * @param {Job} job
   */
  #report(id, about, job) {
    this.#store.update((before) => {
      const news = hasRoute(job.sofar) || job.sofar.lowerBound > 0;
      const state = news ? filePlan(before, about, job.sofar) : before;
      const best = here(state) === about ? known(state) : filed(state, "plans", about);
      return id === this.#latest && state.search
        ? { ...state, search: withProgress(state.search, job, best ?? job.sofar) }
        : state;
    });
  }

  /**
   * @param {number} id
   * @param {string} about
   * @param {Plan | null} plan
   */
  #finish(id, about, plan) {
    this.#store.update((before) => {
      const state = plan ? filePlan(before, about, plan) : before;
      const { search } = state;
      if (id !== this.#latest) {
        return state;
      }
      const from = placeOfSearch(state, about);
      if (from === null) {
        // A long search that ends out of sight leaves a way back to its answer.
        return { ...state, search: plan && search?.job ? { ...search, phase: "ended" } : null };
      }
      const ended = { ...state, hinted: null, search: null };
      // Playing it unasked would put down the tool in hand, and forget what can be redone.
      const free =
        state.work === this.#pressedAt || (state.tool === "play" && !state.future.length);
      return free && plan ? showBest(ended, plan, from) : ended;
    });
  }
}

/**
 * @param {Search | null} search
 * @returns {search is Search & {job: string}}
 */
export function isRunning(search) {
  return Boolean(search?.job) && search?.phase !== "ended";
}

/** @param {Search} search */
export function isHeldUp({ queuedReports }) {
  return queuedReports >= QUEUED_FOR_LONG;
}

/**
 * The place on the timeline that a search is about, if that is on screen, or if what is on screen
 * is a solution that has passed through it. That is how a search's best route is previewed.
 *
 * @template P
 * @param {State<P>} state
 * @param {string} about
 * @returns {number | null}
 */
export function placeOfSearch({ game, work }, about) {
  const first = Math.min(work.cursor, work.solution?.from ?? work.cursor);
  const passed = work.positions.slice(first, work.cursor + 1);
  const index = passed.findLastIndex((position) => game.key(position) === about);
  return index < 0 ? null : first + index;
}

/** @type {<P>(state: State<P>, job: string | null) => Search} */
const searchHere = (state, job) => ({
  about: here(state),
  link: writeWork(state.game, state.work),
  options: JSON.stringify(state.work.options),
  ours: job === null,
  job,
  phase: job === null ? "asked" : "running",
  queuedReports: 0,
  samples: [],
});

/** @type {(search: Search, job: Job, best: Plan) => Search} */
const withProgress = (search, { id, state }, best) => {
  const { lowerBound } = best;
  const bestLength = hasRoute(best) ? best.steps.length : null;
  return {
    ...search,
    job: id,
    phase: "running",
    queuedReports: state === "QUEUED" ? search.queuedReports + 1 : 0,
    samples:
      lowerBound || bestLength
        ? [...search.samples, { millis: Date.now(), lowerBound, bestLength }]
        : search.samples,
  };
};

/**
 * @param {Job} job
 * @param {string} about
 * @param {boolean} ours one of ours is about that position, however the service words it
 * @returns {Problem | null} why the job will give no plan for that position
 */
function faultOf(job, about, ours) {
  if (!ours && job.about !== about) {
    return damaged("Its job is about another position.");
  }
  if (job.plan || job.state === "QUEUED" || job.state === "RUNNING") {
    return null;
  }
  return job.state === "CANCELLED"
    ? new Problem("Stopped", "The search had not begun, so there is no route to keep.")
    : new Problem("The search failed", sentence(job.error ?? "no cause was given"));
}
