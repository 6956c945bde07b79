import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import {
  advice,
  caption,
  routeToShow,
  seek,
  setOptions,
  showSolution,
  undo,
} from "./playground.mjs";

async function searching() {
  const player = new Player("rows=3&rule=ONCE");
  player.service.slow = true;
  await player.solve();
  assert.equal(player.card.title, "Searching…");
  return player;
}

const states = (player) => player.service.jobs.map((job) => job.state);

test("a hint, a setting, a hop and an edit leave a search running", async () => {
  const player = await searching();

  await player.hint();
  player.do(setOptions, { seconds: 9 });
  player.hop("DL");
  player.edit("colour", 1, 1);
  await player.service.settle();
  assert.deepEqual(states(player), ["RUNNING"]);

  player.service.end(player.service.jobs[0]);
  await player.service.settle();
  assert.deepEqual([player.card.title, player.state.search.phase], ["Ready", "ended"]);
});

test("another Solve stops the earlier search, whose best route is kept", async () => {
  const player = await searching();
  player.hop("DL");

  await player.solve();
  assert.deepEqual(states(player), ["CANCELLED", "RUNNING"]);

  player.do(undo);
  assert.equal(player.card.title, "8 hops");
  assert.equal(player.card.detail, "Not proved shortest. Solve searches again.");
});

test("a request that becomes a job after it was replaced is stopped", async () => {
  const player = new Player("rows=3&rule=ONCE");
  player.service.slow = true;

  player.session.searches.solve();
  player.hop("DL");
  await player.solve();

  assert.deepEqual(states(player), ["CANCELLED", "RUNNING"]);
});

test("after a reload, Solve joins the page's job here and stops it elsewhere", async () => {
  const player = (await searching()).reloaded();

  await player.solve();
  assert.deepEqual(states(player), ["RUNNING"]);

  player.hop("DL");
  const again = player.reloaded();
  await again.solve();
  assert.deepEqual(states(again), ["CANCELLED", "RUNNING"]);
});

test("a job from someone else's link is never stopped by Solve", async () => {
  const { link, service } = await searching();
  const guest = new Player(link, service);

  guest.hop("DL");
  await guest.solve();

  assert.deepEqual(states(guest), ["RUNNING", "RUNNING"]);
});

test("a link cannot borrow the job of another position", async () => {
  const { service } = await searching();
  service.end(service.jobs[0]);

  const guest = new Player("rows=2&job=0", service);
  await service.settle();

  assert.deepEqual([guest.card.detail, guest.steps], ["Its job is about another position.", ""]);
});

test("a route that is not proved stays so after a reload", async () => {
  const player = await searching();
  player.session.searches.stop();
  await player.service.settle();

  for (const cursor of [0, 3, 8]) {
    player.do(seek, cursor);
    assert.deepEqual(player.reloaded().card, player.card);
    assert.match(player.card.detail, /^Not proved shortest/);
  }
});

test("a search that ends by itself leaves what can be redone", async () => {
  const player = await searching();
  player.hop("DL");
  player.do(undo);
  player.do(seek, 0);

  player.service.end(player.service.jobs[0]);
  await player.service.settle();

  assert.deepEqual([player.card.title, player.state.future.length], ["8 hops", 1]);
  assert.equal(routeToShow(player.state).length, 8);
});

test("a later, worse plan does not hide a proved one", async () => {
  const player = new Player("rows=3&rule=ONCE");
  await player.solve();
  player.service.slow = true;
  await player.solve();

  player.session.searches.stop();
  await player.service.settle();

  assert.equal(player.card.detail, "Proved shortest from here.");
});

test("a worse hint and a worse Solve leave the best route in place", async () => {
  const player = new Player("rows=3&rule=ONCE&colours=1-11-011");
  player.service.slow = true;
  await player.solve();
  player.service.poor = true;

  await player.hint();
  assert.match(player.card.detail, /^2 hops from here, not proved shortest/);
  assert.equal(advice(player.state).get("DL").badge, "2");

  player.session.searches.stop();
  await player.service.settle();
  assert.deepEqual([player.steps, player.card.title], ["DL DL", "2 hops"]);
  assert.equal(caption(player.state), "This search found 4 hops, so the earlier route is kept.");
});

test("Solve during playback plays on, and the whole stays proved", async () => {
  const player = new Player("rows=3&rule=ONCE");
  await player.solve();
  player.do(seek, 4);

  await player.solve();
  assert.equal(player.state.playing, true);
  player.skipToEnd();

  assert.equal(player.card.detail, "Proved shortest: no route has fewer.");
});

test("an outage while polling leaves the search running", async () => {
  const player = await searching();
  player.service.status = 503;
  await player.service.settle();
  assert.equal(player.card.title, "The service is busy");

  player.service.status = null;
  await player.service.settle();

  assert.deepEqual([player.card.title, states(player)], ["Searching…", ["RUNNING"]]);
});

test("a job that is lost leaves its best route", async () => {
  const player = await searching();

  player.service.status = 404;
  await player.service.settle();

  assert.deepEqual([player.state.search, routeToShow(player.state).length], [null, 8]);
});

test("a link with a job leaves the page's own search running", async () => {
  const player = await searching();

  player.session.load({ rows: "2", job: "7" });
  await player.service.settle();

  assert.deepEqual([states(player), player.state.search.job], [["RUNNING"], "0"]);
});

test("a search whose polls keep failing keeps its job and route for Solve or Stop", async () => {
  for (const [press, state] of [
    ["solve", "RUNNING"],
    ["stop", "CANCELLED"],
  ]) {
    const player = await searching();
    player.service.status = 500;
    await player.service.settle();
    assert.deepEqual([player.service.held, routeToShow(player.state).length], [[], 8]);

    player.service.status = null;
    player.session.searches[press]();
    await player.service.settle();

    assert.deepEqual(states(player), [state]);
    assert.equal(player.card.title, press === "solve" ? "Searching…" : "8 hops");
  }
});

test("a job is followed although the service words its request differently", async () => {
  const owner = new Player("rows=3&rule=ONCE&enemy0=guard.2-0.2-2.2-0.2-2");
  const { service } = owner;
  service.slow = true;
  await owner.solve();
  const { request } = service.jobs[0];
  const path = [
    { row: 2, col: 0 },
    { row: 2, col: 2 },
  ];

  service.jobs[0].request = { ...request, enemies: [{ ...request.enemies[0], path }] };
  const guest = new Player(owner.link, service);
  await service.settle();
  assert.equal(guest.card.title, "Searching…");

  service.jobs[0].request = { ...request, enemies: [] };
  await service.settle();
  assert.equal(owner.card.title, "Searching…");
});

test("a search that ends during a preview replaces it only with a shorter route", async () => {
  for (const [poor, steps, cursor] of [
    [true, "DL DL", 0],
    [false, "DL DL", 1],
  ]) {
    const player = new Player("rows=3&rule=ONCE&colours=1-11-011");
    Object.assign(player.service, { slow: true, poor });
    await player.solve();
    player.do(showSolution, routeToShow(player.state));
    player.do(seek, 1);

    player.service.end(player.service.jobs[0]);
    await player.service.settle();

    assert.deepEqual([player.steps, player.state.work.cursor], [steps, cursor]);
  }
});

test("a queue is mentioned only while a job stays in it", async () => {
  const player = await searching();
  const [job] = player.service.jobs;

  job.state = "QUEUED";
  await player.service.release();
  await player.service.release();
  assert.equal(player.card.title, "Searching…");
  await player.service.settle();
  assert.equal(player.card.title, "Waiting its turn…");

  job.state = "RUNNING";
  await player.service.settle();
  assert.equal(player.card.title, "Searching…");
});
