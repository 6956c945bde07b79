// @ts-check
/** One puzzle's state, and the actions that need the service. It knows nothing of the document. */
import { Problem } from "../problem.js";
import { fileHints, filePlan } from "./findings.js";
import { countShown } from "./known.js";
import { fail, Line } from "./line.js";
import { badField, readWork, writeWork } from "./link.js";
import { isRunning, Searches } from "./search.js";
import { begin, follow, here, initial, pause, say, seek, showSolution, subject } from "./state.js";
import { Store } from "./store.js";
import { fileDeal, WANTS } from "./wants.js";
import { positionAt, sameSteps } from "./work.js";

/** @import { Findings } from "./findings.js" */
/** @import { Deal, Game, Plan, Question } from "./game.js" */
/** @import { Network } from "./line.js" */
/** @import { Fields } from "./link.js" */
/** @import { Search } from "./search.js" */
/** @import { State } from "./state.js" */

/**
 * What outlives a reload. Answers are kept here and not in the address, because anyone can write a
 * link, and only the service may call a route proved.
 *
 * @typedef {{link: Fields, draft: any, findings: Findings, search: Search | null,
 *     study: import("./study.js").Study}} Memory
 */

/**
 * @template P
 * @extends {Store<State<P>>}
 */
export class Session extends Store {
  #line;
  #hasMemory;

  /**
   * @param {Game<P>} game
   * @param {Network} network
   * @param {Memory | null} memory
   */
  constructor(game, network, memory = null) {
    super({ ...initial(game), ...(memory && recalled(game, memory)) });
    this.#hasMemory = memory !== null;
    this.#line = new Line(this, network);
    this.searches = new Searches(this, this.#line);
    this.#line.keepAsking(WANTS);
    if (memory?.search) {
      this.searches.resume(memory.search);
    }
  }

  /** @returns {Memory} */
  get memory() {
    const { game, work, findings, search, study } = this.state;
    // Traces are large, and quick to ask for again.
    const kept = { ...findings, traces: [] };
    const link = writeWork(game, work);
    return { link, draft: work.draft, findings: kept, search, study: { ...study, place: null } };
  }

  /** @returns {Fields} */
  get link() {
    const { game, work, search } = this.state;
    const job = isRunning(search) && search.about === here(this.state) && { job: search.job };
    return { ...writeWork(game, work), ...job };
  }

  /**
   * Opens a link. A damaged one is explained, and changes nothing.
   *
   * @param {Fields} fields
   * @param {boolean} first whether it is the page's first, before which there is only what it recalled
   */
  load({ job, ...fields }, first = false) {
    const { game } = this.state;
    try {
      if (job !== undefined && !(game.questions.jobs && /^[\w-]{1,64}$/.test(job))) {
        throw badField("job", job, "the id of one");
      }
      const work = readWork(game, fields);
      const fresh = first && !this.#hasMemory;
      this.update((state) => ({ ...follow(state, work), ...(fresh && { past: [] }) }));
      if (job) {
        this.searches.join(job);
      }
    } catch (error) {
      this.refuse(Problem.from(error));
    }
  }

  /** @param {Problem} problem with a link */
  refuse(problem) {
    this.update((state) => fail(state, problem, "puzzle", here(state)));
  }

  /** Called when the address changes, whether this puzzle is then shown or not. */
  turnTo() {
    this.update((state) => ({ ...pause(state), problem: null }));
  }

  async hint() {
    const { game, work } = this.state;
    if (game.solved(positionAt(work))) {
      this.update((state) => say(state, "This is solved, so there is nothing to hint at."));
      return;
    }
    this.update((state) => seek(state, subject(state)));
    const about = here(this.state);
    this.update((state) => ({ ...state, tool: "play", hinted: about }));
    const question = game.questions.hints(positionAt(this.state.work));
    await this.#line.ask("hints", question, (state, hints) => fileHints(state, about, hints), here);
  }

  /** @param {string} date such as 2026-12-25 */
  daily(date, enemies = false) {
    const { game, work } = this.state;
    return this.#deal(game.questions.daily(date, enemies, work.start), date);
  }

  /** @param {string} difficulty */
  random(difficulty, enemies = false) {
    const { game, work } = this.state;
    return this.#deal(game.questions.random(difficulty, enemies, work.start), null);
  }

  /** Plays the next of the shortest solutions that the service has listed. */
  another() {
    this.update((state) => {
      const counted = countShown(state);
      const routes = counted?.solutions?.routes ?? [];
      const seen = state.work.steps.slice(counted?.from);
      const steps = routes[(routes.findIndex((each) => sameSteps(each, seen)) + 1) % routes.length];
      if (!counted || !steps) {
        return state;
      }
      /** @type {Plan} */
      const plan = { status: "OPTIMAL", steps, lowerBound: steps.length, remarks: "", proof: null };
      return showSolution(filePlan(state, counted.about, plan), steps, counted.from);
    });
  }

  /**
   * @param {Question<Deal<P>>} question
   * @param {string | null} date if it is a day's puzzle
   */
  #deal(question, date) {
    const asked = here(this.state);
    this.update((state) => ({ ...pause(state), problem: null }));
    /** @type {(state: State<P>, deal: Deal<P>) => State<P>} */
    const accept = (state, deal) => {
      const begun = begin(fileDeal(state, deal, date), deal.start, date);
      // A player who has played on meanwhile is not interrupted.
      return here(state) === asked ? { ...begun, notice: deal.remark ?? null } : state;
    };
    return this.#line.ask("puzzle", question, accept, here);
  }
}

/**
 * @template P
 * @param {Game<P>} game
 * @param {Memory} memory
 */
function recalled(game, { link, draft, findings, search, study }) {
  try {
    const work = { ...readWork(game, link), draft };
    return { work, findings, study, search: search?.phase === "ended" ? search : null };
  } catch {
    // A timeline can be played on beyond the length that a link may have.
    return { findings };
  }
}
