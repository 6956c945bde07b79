// @ts-check
/** Puts questions to the service, and keeps asking through a failure that passes. */
import { Problem } from "../problem.js";

/** @import { Call } from "../api.js" */
/** @import { Question } from "./game.js" */
/** @import { Store } from "./store.js" */

/**
 * The world outside, which tests replace.
 *
 * @typedef {object} Network
 * @property {(call: Call, signal?: AbortSignal) => Promise<unknown>} send
 * @property {(millis: number) => Promise<void>} wait
 */

/**
 * @typedef {"plan" | "hints" | "puzzle" | "review" | "solutions" | "check" | "day" | "trace"
 *     | "turn" | "advice" | "par"} Topic
 */

/** @typedef {{about: string, topic: Topic, title: string, detail: string, passes: boolean}} Failure */

/**
 * The part of a state in which a line notes its open questions and its latest failure.
 *
 * @typedef {{asking: Partial<Record<Topic, string | null>>, problem: Failure | null}} Asking
 */

/**
 * A question that a state needs answered.
 *
 * @template S
 * @typedef {object} Want
 * @property {string} about differs for each question on the topic
 * @property {() => Question<any>} question
 * @property {(state: S, answer: any) => S} accept
 */

const LONGEST_PAUSE_SECONDS = 8;

/** After this many repeatable failures in a row, the next try waits for the player. */
const MOST_TRIES = 5;

/** @template {Asking} S */
export class Line {
  /** @type {Map<Topic, AbortController>} */
  #open = new Map();
  /** @type {(() => void)[]} the retries that wait until the player clears the failure */
  #held = [];
  #store;

  /**
   * @param {Store<S>} store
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
   * From now on, asks whatever the state wants to know. A question that was refused is not asked
   * again until another has been wanted on its topic.
   *
   * @param {ReadonlyMap<Topic, (state: S) => Want<S> | null>} wants
   */
  keepAsking(wants) {
    /** @type {Map<Topic, string | undefined>} */
    const latest = new Map();
    const askWanted = () => {
      for (const [topic, wanting] of wants) {
        const want = wanting(this.#store.state);
        if (want?.about !== latest.get(topic)) {
          latest.set(topic, want?.about);
          if (want) {
            this.ask(topic, want.question(), want.accept, (state) => wanting(state)?.about);
          }
        }
      }
    };
    this.#store.subscribe(askWanted);
    askWanted();
  }

  /**
   * Asks in place of any open question on the same topic. After a failure it tries again for as
   * long as the subject stays the same.
   *
   * @template T
   * @param {Topic} topic
   * @param {Question<T>} question
   * @param {(state: S, answer: T) => S} accept
   * @param {(state: S) => string | undefined} subject what the question is about
   */
  async ask(topic, question, accept, subject) {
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

/** @type {<S extends Asking>(state: S, problem: Problem, topic: Topic, about: string) => S} */
export const fail = (state, problem, topic, about) => {
  const passes = problem.retrySeconds !== null;
  const detail = passes ? `${problem.message} This page keeps trying.` : problem.message;
  return { ...state, problem: { about, topic, title: problem.title, detail, passes } };
};
