// Uses the service through openapi-generator's `typescript-fetch` client.

import { Configuration, Hdu3278Api, JobsApi, type PlanRequest, ProblemFromJSON, QbertApi, ResponseError } from "./typescript-fetch";

const service = new Configuration({ basePath: process.argv[2] });
const qbert = new QbertApi(service);

function say(step: string, ...facts: (string | number | null | undefined)[]): void {
  console.log(`${step}: ${facts.join(" ")}`);
}

async function boards(): Promise<void> {
  const api = new Hdu3278Api(service);
  const board = ["GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW"];
  const { distance, notation, moves } = await api.solveBoard({ solveRequest: { board } });
  say("board", distance, notation);
  say("judge", (await api.judgeBoards({ body: board.join("\n") })).trim());
  say("board review", (await api.reviewMoves({ verifyMovesRequest: { board, moves } })).solvedAt);
  say("board solutions", (await api.countBoardSolutions({ boardSolutionsRequest: { board } })).count);
  say("board picture", await (await api.pictureBoard({ boardPictureRequest: { board } })).slice(0, 4).text());
}

function plan(planRequest: PlanRequest, prefer = "wait=60") {
  return qbert.planRoute({ planRequest, prefer });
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
  say("picture", await (await qbert.picturePyramid({ pyramidPictureRequest: { rows: 3 } })).slice(0, 4).text());
  const chased = await plan({
    target: ["1", "11", "???"],
    rows: 3,
    enemies: [{ path: [{ row: 2, col: 2 }], then: "CHASE", pace: [9] }],
  });
  say("enemies", chased.length, chased.hops[0].enemies.length);
  const trace = await qbert.traceSearch({ searchTraceRequest: { rows: 2, weight: 2 } });
  say("trace", trace.length, trace.steps.length);
  const ball = { path: [{ row: 2, col: 2 }], pace: [1, 2], paceCycle: 2, wander: ["DL" as const] };
  const turn = { mayWait: true, enemies: [ball], route: "W", seed: "monday" };
  const { rest } = await qbert.verifyRoute({ routeCheckRequest: turn });
  say("referee", rest.enemies?.[0].path[0].row, rest.enemies?.[0].paceCycle);
  const asked = { start: { row: 4, col: 2 }, enemies: [ball], intended: "UL" };
  const next = await qbert.chooseMove({ nextMoveRequest: asked });
  say("next", next.moves.length, next.threats.length);
}

async function game(): Promise<void> {
  const small = { rows: 2, rule: "ONCE" } as const;
  say("review", (await qbert.reviewRoute({ routeReviewRequest: { ...small, route: "DL UR DL UR DR" } })).solvedAt);
  say("solutions", (await qbert.countRoutes({ shortestRoutesRequest: small })).count);
  const { puzzles } = await qbert.drawPuzzles({ seed: "monday", rule: "ONCE", rows: 3, minLength: 5, maxLength: 5 });
  const batch = await qbert.planBatch({ planBatchRequest: { requests: puzzles.map((drawn) => drawn.request) } });
  say("random, in a batch", batch.results[0].length);
  say("model", (await qbert.exportModel({ planRequest: small })).match("Minimize")?.[0]);
}

async function jobs(): Promise<void> {
  const api = new JobsApi(service);
  const early = await plan({ rows: 3, end: { row: 2, col: 0 }, timeLimitMillis: 60000 }, "respond-async");
  say("at once", early.status);
  const job = await api.getJob({ id: early.jobId ?? "", prefer: "wait=60" });
  say("job", job.state, job.result?.status);
  say("sent again", (await plan((await api.submitJob({ planRequest: { rows: 3 } })).request)).length);
}

async function refusal(): Promise<void> {
  try {
    await plan({ colours: ["0", "0"] });
  } catch (thrown) {
    if (!(thrown instanceof ResponseError)) throw thrown;
    const problem = ProblemFromJSON(await thrown.response.json());
    say("error", problem.status, problem.type, problem.errors[0].pointer);
  }
}

boards().then(plans).then(game).then(jobs).then(refusal);
