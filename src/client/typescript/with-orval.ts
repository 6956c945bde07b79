// Uses the service through orval's `fetch` client, with one call for each kind of request and answer.

import { drawPuzzles, getJob, judgeBoards, pictureBoard, planBatch, planRoute, solveBoard } from "./orval";

const patient = { headers: { Prefer: "wait=60" } };

function say(step: string, ...facts: (string | number | null | undefined)[]): void {
  console.log(`${step}: ${facts.join(" ")}`);
}

/** The type of an answer's `data` follows from its `status`. */
async function boards(): Promise<void> {
  const board = ["GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW"];
  const solved = await solveBoard({ board });
  if (solved.status === 200) say("board", solved.data.distance, solved.data.notation);
  const judged = await judgeBoards(board.join("\n"));
  if (judged.status === 200) say("judge", judged.data.trim());
  const picture = await pictureBoard({ board });
  if (picture.status === 200) say("board picture", await picture.data.slice(0, 4).text());
}

async function plans(): Promise<void> {
  const plan = await planRoute({ rows: 7 }, patient);
  if (plan.status === 200) say("plan", plan.data.status, plan.data.length);
  const dealt = await drawPuzzles({ seed: "monday", rule: "ONCE", rows: 3, minLength: 5, maxLength: 5 });
  if (dealt.status !== 200) return;
  const batch = await planBatch({ requests: dealt.data.puzzles.map((drawn) => drawn.request) });
  if (batch.status === 200) say("random, in a batch", batch.data.results[0].length);
}

async function jobs(): Promise<void> {
  const body = { rows: 3, end: { row: 2, col: 0 }, timeLimitMillis: 60000 };
  const early = await planRoute(body, { headers: { Prefer: "respond-async" } });
  if (early.status !== 202) return;
  const job = await getJob(early.data.jobId ?? "", patient);
  if (job.status === 200) say("job", job.data.state, job.data.result?.status);
}

async function refusal(): Promise<void> {
  const refused = await planRoute({ colours: ["0", "0"] });
  if (refused.status === 422) say("error", refused.data.status, refused.data.type, refused.data.errors[0].pointer);
}

boards().then(plans).then(jobs).then(refusal);
