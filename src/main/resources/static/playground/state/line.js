// @ts-check
/** Puts questions to the service, and keeps asking through a failure that passes. */
import { Problem } from "../problem.js";
import { here } from "./state.js";

/** @import { Call } from "../api.js" */
/** @import { Question } from "./game.js" */
/** @import { State, Topic } from "./state.js" */
/** @import { Store } from "./store.js" */

/**
 * The world outside, which tests replace.
 *
 * @typedef {object} Network
 * @property {(call: Call, signal?: AbortSignal) => Promise<unknown>} send
 * @property {(millis: number) => Promise<void>} wait
 */

const LONGEST_PAUSE_SECONDS = 8;

/** After this many repeatable failures in a row, the next try waits for the player. */
const MOST_TRIES = 5;

/** @template P */
export class Line {
  /** @type {Map<Topic, AbortController>} */
  #open = new Map();
  /** @type {(() => void)[]} the tries that wait for an action, which takes the failure off screen */
  #held = [];
  #store;

  /**
   * @param {Store<P>} store
   * @param {Network} network
   */
  constructor(store, network) {
    this.#store = store;
    this.network = network;
    store.subscribe(() => {
      for (const release of store.state.problem ? [] : this.#held.splice(0)) {
        release();
      }
    });
  }

  /**
   * Asks about the position on screen, in place of any open question on the same topic. After a
   * failure it tries again for as long as that position is on screen.
   *
   * @template T
   * @param {Topic} topic
   * @param {Question<T>} question
   * @param {(state: State<P>, answer: T) => State<P>} accept
   * @param {(state: State<P>) => string | undefined} subject if it is not about that position
   */
  async ask(topic, question, accept, subject = here) {
    const store = this.#store;
    const about = subject(store.state) ?? "";
    const asked = new AbortController();
    this.#open.get(topic)?.abort();
    this.#open.set(topic, asked);
    store.update((state) => ({ ...state, asking: { ...state.asking, [topic]: about } }));
    const wanted = () => !asked.signal.aborted && subject(store.state) === about;
    const answer = await this.persist(topic, about, question, wanted, asked.signal);
    if (!asked.signal.aborted) {
      store.update((state) => {
        const closed = { ...state, asking: { ...state.asking, [topic]: null } };
        return answer === null ? closed : accept(closed, answer);
      });
    }
  }

  /**
   * @template T
   * @param {Topic} topic
   * @param {string} about
   * @param {Question<T>} question
   * @param {() => boolean} wanted whether a failure is still worth a message and another try
   * @param {AbortSignal} [signal]
   * @returns {Promise<T | null>} null if there will be no answer
   */
  async persist(topic, about, { call, read }, wanted, signal) {
    let failures = 0;
    for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_SECONDS)) {
      try {
        const answer = read(await this.network.send(call, signal));
        this.#store.update((state) =>
          state.problem?.passes ? { ...state, problem: null } : state,
        );
        return answer;
      } catch (error) {
        const problem = Problem.from(error);
        failures = problem.repeatable ? failures + 1 : 0;
        const held = failures >= MOST_TRIES;
        if (wanted()) {
          this.#store.update((state) =>
            fail(state, held ? onHold(problem) : problem, topic, about),
          );
        }
        if (problem.retrySeconds === null || !wanted()) {
          return null;
        }
        await (held
          ? new Promise((release) => this.#held.push(() => release(null)))
          : this.network.wait(1000 * Math.max(problem.retrySeconds, pause)));
        if (!wanted()) {
          return null;
        }
      }
    }
  }
}

/** @type {(problem: Problem) => Problem} */
const onHold = ({ title, message }) =>
  new Problem(title, `${message} This page tries again when you ask or move again.`);

/** @type {<P>(state: State<P>, problem: Problem, topic?: Topic, about?: string) => State<P>} */
export const fail = (state, problem, topic = "puzzle", about = here(state)) => {
  const passes = problem.retrySeconds !== null;
  const detail = passes ? `${problem.message} This page keeps trying.` : problem.message;
  return { ...state, problem: { about, topic, title: problem.title, detail, passes } };
};
