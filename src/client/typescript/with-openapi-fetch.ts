// Uses the service through openapi-fetch, with the types that openapi-typescript makes.

import createClient from "openapi-fetch";
import type { paths } from "./hopwise";

const api = createClient<paths>({ baseUrl: process.argv[2] });
const patient = { header: { Prefer: "wait=60" } };

function say(step: string, ...facts: (string | number | null | undefined)[]): void {
  console.log(`${step}: ${facts.join(" ")}`);
}

async function ok<T>(call: Promise<{ data?: T; error?: { detail: string } }>): Promise<T> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

async function boards(): Promise<void> {
  const board = ["GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW"];
  const { distance, notation, moves } = await ok(api.POST("/hdu3278/solve", { body: { board } }));
  say("board", distance, notation);
  const asText = { bodySerializer: (text: string) => text, parseAs: "text" } as const;
  say("judge", (await ok(api.POST("/hdu3278/judge", { body: board.join("\n"), ...asText }))).trim());
  say("board review", (await ok(api.POST("/hdu3278/review", { body: { board, moves } }))).solvedAt);
  say("board solutions", (await ok(api.POST("/hdu3278/solutions", { body: { board } }))).count);
  say("board picture", (await ok(api.POST("/hdu3278/picture", { body: { board }, parseAs: "text" }))).slice(0, 4));
}

function plan(body: paths["/qbert/plan"]["post"]["requestBody"]["content"]["application/json"]) {
  return ok(api.POST("/qbert/plan", { body, params: patient }));
}

async function plans(): Promise<void> {
  const { status, length } = await plan({ rows: 7 });
  say("plan", status, length);
  const midGame = await plan({
    colours: ["0", "10", "000"],
    target: ["1", "11", "1?1"],
    start: { row: 1, col: 0 },
    discs: [{ side: "LEFT", row: 2 }],
    played: "DL",
    avoid: [{ hop: 0, cube: { row: 1, col: 0 } }],
  });
  say("mid-game", midGame.notation);
  say("impossible", (await plan({ rows: 2, rule: "CYCLE" })).status);
  say("picture", (await ok(api.POST("/qbert/picture", { body: { rows: 3 }, parseAs: "text" }))).slice(0, 4));
  const chased = await plan({
    target: ["1", "11", "???"],
    rows: 3,
    enemies: [{ path: [{ row: 2, col: 2 }], then: "CHASE", pace: [9] }],
  });
  say("enemies", chased.length, chased.hops[0].enemies.length);
  const trace = await ok(api.POST("/qbert/trace", { body: { rows: 2, weight: 2 } }));
  say("trace", trace.length, trace.steps.length);
  const ball = { path: [{ row: 2, col: 2 }], pace: [1, 2], paceCycle: 2, wander: ["DL" as const] };
  const turn = { mayWait: true, enemies: [ball], route: "W", seed: "monday" };
  const { rest } = await ok(api.POST("/qbert/verify", { body: turn }));
  say("referee", rest.enemies?.[0].path[0]?.row, rest.enemies?.[0].paceCycle);
  const asked = { start: { row: 4, col: 2 }, enemies: [ball], intended: "UL" };
  const next = await ok(api.POST("/qbert/next", { body: asked }));
  say("next", next.moves.length, next.threats.length);
}

async function game(): Promise<void> {
  const body = { rows: 2, rule: "ONCE" } as const;
  say("review", (await ok(api.POST("/qbert/review", { body: { ...body, route: "DL UR DL UR DR" } }))).solvedAt);
  say("solutions", (await ok(api.POST("/qbert/solutions", { body }))).count);
  const query = { seed: "monday", rule: "ONCE", rows: 3, minLength: 5, maxLength: 5 } as const;
  const requests = (await ok(api.GET("/qbert/random", { params: { query } }))).puzzles.map((drawn) => drawn.request);
  say("random, in a batch", (await ok(api.POST("/qbert/batch", { body: { requests } }))).results[0].length);
  say("model", (await ok(api.POST("/qbert/model", { body, parseAs: "text" }))).match("Minimize")?.[0]);
}

async function jobs(): Promise<void> {
  const body = { rows: 3, end: { row: 2, col: 0 }, timeLimitMillis: 60000 } as const;
  const early = await ok(api.POST("/qbert/plan", { body, params: { header: { Prefer: "respond-async" } } }));
  say("at once", early.status);
  const job = await ok(api.GET("/qbert/jobs/{id}", { params: { ...patient, path: { id: early.jobId ?? "" } } }));
  say("job", job.state, job.result?.status);
  const small = await ok(api.POST("/qbert/jobs", { body: { rows: 3 } }));
  say("sent again", (await plan(small.request)).length);
}

async function refusal(): Promise<void> {
  const { error } = await api.POST("/qbert/plan", { body: { colours: ["0", "0"] } });
  say("error", error?.status, error?.type, error?.errors[0].pointer);
}

boards().then(plans).then(game).then(jobs).then(refusal);
