/**
 * A stand-in for the service, for pyramids small enough to search in full. It holds each call until
 * the test lets it through, so answers can come late and out of order. The browser tests use the
 * real one.
 */
import { setImmediate } from "node:timers/promises";
import { Problem, puzzleOf, qbert, refusal } from "./playground.mjs";

const HOPS = { UL: "UP_LEFT", UR: "UP_RIGHT", DL: "DOWN_LEFT", DR: "DOWN_RIGHT" };
const known = new Map();

/** A shortest route by breadth-first search, or null if there is none. */
export function shortest(puzzle) {
  const key = qbert.key(puzzle);
  if (!known.has(key)) {
    known.set(key, search(puzzle));
  }
  return known.get(key);
}

function search(start) {
  const seen = new Set();
  const queue = [{ puzzle: start, route: [] }];
  for (const { puzzle, route } of queue) {
    if (qbert.solved(puzzle)) {
      return route;
    }
    for (const [step, next] of hopsFrom(puzzle)) {
      const key = JSON.stringify([next.colours, next.start, next.discs, next.avoid, next.enemies]);
      if (!seen.has(key)) {
        seen.add(key);
        queue.push({ puzzle: next, route: [...route, step] });
      }
    }
  }
  return null;
}

function hopsFrom(puzzle) {
  return Object.keys(HOPS)
    .map((step) => [step, qbert.apply(puzzle, step)])
    .filter(([, next]) => next && !qbert.lost(next));
}

function totals(puzzle) {
  return hopsFrom(puzzle)
    .map(([step, next]) => ({ step, next, length: 1 + (shortest(next)?.length ?? Infinity) }))
    .sort((a, b) => a.length - b.length);
}

function bestHops(puzzle) {
  return totals(puzzle).filter(({ length }) => length === shortest(puzzle)?.length);
}

function allShortest(puzzle) {
  return qbert.solved(puzzle)
    ? [[]]
    : bestHops(puzzle).flatMap(({ step, next }) => allShortest(next).map((r) => [step, ...r]));
}

function plan(request, more = {}) {
  const route = shortest(puzzleOf(request));
  return {
    status: route ? "OPTIMAL" : "NO_ROUTE",
    lowerBound: route?.length ?? null,
    notation: route?.join(" ") ?? "",
    reason: route ? null : "with the hole at row 2, col 1, a cube is cut off",
    reasonCube: route ? null : { row: 1, col: 1 },
    proof: { method: "SEARCH", text: "every shorter route was tried" },
    stats: { algorithm: "DIJKSTRA", millis: 1 },
    ...more,
  };
}

function hints(request, poor) {
  const puzzle = puzzleOf(request);
  const hops = totals(puzzle).map(({ step, next }) => {
    const rest = shortest(next);
    const route = rest && [step, ...(poor ? detour(next) : rest)];
    return { direction: HOPS[step], length: route?.length ?? null, notation: route?.join(" ") };
  });
  const { notation, proof, ...standing } = poor ? unproved(request, poor) : plan(request);
  return { ...standing, proved: !poor, hops: hops.toSorted(byLength) };
}

const byLength = (a, b) => (a.length ?? 999) - (b.length ?? 999);

/** A route that begins with the worst hop that still has one. */
function detour(puzzle) {
  const worst = totals(puzzle).findLast(({ length }) => Number.isFinite(length));
  return qbert.solved(puzzle) ? [] : [worst.step, ...shortest(worst.next)];
}

/** What a search that was cut short has: a route, which is a poor one if asked, and a weak bound. */
function unproved(request, poor, stoppedBy = "TIME") {
  const puzzle = puzzleOf(request);
  if (!shortest(puzzle)?.length) {
    return plan(request);
  }
  const notation = (poor ? detour(puzzle) : shortest(puzzle)).join(" ");
  return plan(request, { status: "FEASIBLE", lowerBound: 1, stoppedBy, notation });
}

/** The same few expansions whatever is asked. A weight makes the route two hops too long. */
function trace({ algorithm, weight, ...request }) {
  const optimalLength = shortest(puzzleOf(request))?.length ?? null;
  const complete = algorithm !== "DIJKSTRA";
  const steps = [
    { parent: null, direction: null, g: 0, h: 5 * weight },
    { parent: 0, direction: "DOWN_LEFT", g: 1, h: 4 * weight },
    { parent: 0, direction: "DOWN_RIGHT", g: 1, h: 4 * weight },
    { parent: 1, direction: "DOWN_RIGHT", g: 2, h: 3 * weight },
  ];
  const length = complete && optimalLength ? optimalLength + (weight > 1 ? 2 : 0) : null;
  const layers = [{ f: 5 * weight, expanded: complete ? 4 : 1200 }];
  return { complete, length, optimalLength, expanded: layers[0].expanded, layers, steps };
}

function review(request, poor) {
  let puzzle = puzzleOf(request);
  const optimalLength = shortest(puzzle).length;
  const hops = request.route.split(" ").map((step) => {
    const before = puzzle;
    puzzle = qbert.apply(before, step);
    const lost = 1 + shortest(puzzle).length - shortest(before).length;
    return { lost, best: bestHops(before).map((best) => HOPS[best.step]) };
  });
  return { optimalLength, lowerBound: poor ? 1 : optimalLength, proved: !poor, hops };
}

function solutions(request) {
  const routes = allShortest(puzzleOf(request)).map((route) => route.join(" "));
  return { count: String(routes.length), complete: true, routes: routes.slice(0, request.limit) };
}

export class Service {
  /** Every call that was made. */
  calls = [];
  /** The calls and the pauses that are waiting to be let through. */
  held = [];
  jobs = [];
  /** Whether plans become jobs, which run until `end` or a cancellation. */
  slow = false;
  /** Whether searches are cut short, with a route that is not the shortest. */
  poor = false;
  down = false;
  /** A status with which every call is refused. */
  status = null;

  send = (call) => {
    this.calls.push(call);
    return this.#hold().then(() => structuredClone(this.answer(call)));
  };

  wait = () => this.#hold();

  /** Lets one held call or pause through, and the page react. */
  async release(index = 0) {
    this.held.splice(index, 1)[0]?.();
    await setImmediate();
  }

  /** Lets enough through for anything that will end to have ended. */
  async settle() {
    for (let i = 0; i < 20; i++) {
      await this.release();
    }
  }

  end(job) {
    Object.assign(job, { state: "SUCCEEDED", result: plan(job.request) });
  }

  #hold() {
    return new Promise((resume) => this.held.push(resume));
  }

  answer({ path, body, headers }) {
    if (this.down) {
      throw new Problem("The service cannot be reached", "Check your connection.", 1);
    }
    if (this.status) {
      throw refusal(new Response(null, { status: this.status }), "it broke");
    }
    const [, route, id, verb] = path.split(/[/?]/);
    if (route === "random") {
      const request = { rule: "TOGGLE", colours: ["1", "01", "100"], start: { row: 1, col: 1 } };
      return { puzzles: [{ request, length: shortest(puzzleOf(request)).length }] };
    }
    if (route === "jobs") {
      return verb === "cancel" ? this.#cancel(this.jobs[id]) : this.jobs[id];
    }
    if (route !== "plan") {
      return { hints, review, solutions, trace }[route](body, this.poor);
    }
    if (this.slow && headers?.Prefer) {
      return this.#submit(body);
    }
    return this.poor ? unproved(body, true) : plan(body);
  }

  #submit(request) {
    const sofar = unproved(request, this.poor);
    const id = `${this.jobs.length}`;
    this.jobs.push({ ...sofar, id, state: "RUNNING", request, result: null });
    return this.jobs.at(-1);
  }

  #cancel(job) {
    if (job.state === "RUNNING") {
      const result = unproved(job.request, this.poor, "CANCELLED");
      Object.assign(job, { state: "CANCELLED", result });
    }
    return job;
  }
}
