import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import {
  advice,
  blamed,
  caption,
  command,
  hdu,
  pictureCommand,
  play,
  proof,
  routeToShow,
  seek,
  setOptions,
  undo,
  usualTarget,
} from "./playground.mjs";

test("an answer found part of the way is not shown for the start", async () => {
  const player = new Player("rows=3&rule=ONCE");
  player.hop("DL DL");
  await player.solve();
  assert.equal(player.card.title, "6 hops to go");

  player.do(seek, 0);
  assert.equal(player.card.title, "Ready");
  await player.solve();
  assert.equal(player.state.work.cursor, 0);
  assert.equal(player.card.title, "8 hops");
});

test("the length counts down along a solution, and the proof names its position", async () => {
  const player = new Player("rows=3&rule=ONCE");
  await player.solve();
  assert.equal(proof(player.state).heading, "Why no fewer than 8?");

  player.do(play, 1);
  assert.equal(player.card.title, "7 hops to go");
  assert.equal(proof(player.state).heading, "Why no fewer than 8 from the start?");
});

test("a bound is explained by landings, rows and search, with the method apart", async () => {
  const why = async (query) => {
    const player = new Player(query);
    await player.solve();
    return proof(player.state);
  };

  assert.deepEqual(await why("rows=3&rule=ONCE"), {
    heading: "Why no fewer than 8?",
    reasons: [
      "Each hop is one landing, and the cubes need 6 landings.",
      "Hops alternate between even and odd rows, but the even rows need 4 of those and the odd rows 2. That takes at least 8 hops.",
    ],
    method: "Every shorter route was tried. Searched by DIJKSTRA in 1 ms.",
  });
  assert.deepEqual((await why("rows=3&rule=ONCE&colours=1-11-011")).reasons, [
    "Each hop is one landing, and the cubes need 1 landing.",
    "Hops alternate between even and odd rows, but the even rows need 1 of those and the odd rows 0. That takes at least 2 hops.",
  ]);
  assert.equal(
    (await why("rows=3&rule=ONCE&colours=1-11-010")).reasons.at(-1),
    "A search then ruled out every route of 4 to 5 hops.",
  );
  assert.equal(await why("rows=2&colours=1-11"), null);
});

test("the command solves the position that the card speaks of", async () => {
  const player = new Player("rows=3&rule=ONCE");
  const start = command(player.state).call;
  await player.solve();
  player.skipToEnd();
  assert.equal(player.card.title, "Solved in 8 hops");
  assert.deepEqual(command(player.state), { call: start, purpose: "Solves the start." });

  const late = new Player("rows=2&rule=ONCE&steps=DL.UR.DL.UR&at=4");
  const there = command(late.state).call;
  await late.solve();
  late.skipToEnd();
  assert.equal(late.card.detail, "After hop 4, the rest is proved shortest.");
  assert.deepEqual(command(late.state), {
    call: there,
    purpose: "Solves the position after 4 hops.",
  });
});

test("a request asks for no colour in a hole", () => {
  const { body } = command(new Player("rows=3&colours=0-00-0.0&target=1-10-111").state).call;

  assert.deepEqual(body.target, ["1", "10", "1.1"]);
});

test("an uneven board has its caution, whatever has been asked", () => {
  const { start } = hdu.read({ board: "WWGGWW-BBBBBW-GBBBGW-WGGGWW" });

  assert.match(hdu.caution(start), /^This board has 9 white, 8 black, 7 grey\./);
  assert.equal(hdu.caution(hdu.read({}).start), null);
});

test("a late answer waits for its position, and plays nothing", async () => {
  const player = new Player("rows=3&rule=ONCE");
  player.session.searches.solve();
  player.session.hint();
  player.hop("DR");
  await player.service.settle();
  assert.deepEqual([player.card.title, player.steps], ["Your turn", "DR"]);
  assert.equal(advice(player.state).size, 0);

  player.do(undo);
  assert.match(player.card.detail, /^8 hops from here/);
  assert.equal(routeToShow(player.state).length, 8);
});

test("a solved pyramid gets no hint", async () => {
  const player = new Player("rows=2&colours=1-11");
  await player.hint();

  assert.equal(advice(player.state).size, 0);
  assert.equal(player.card.title, "Already solved");
  assert.match(caption(player.state), /nothing to hint at/);
});

test("with only the end left to reach, the caption says so", () => {
  const player = new Player("rows=2&rule=ONCE&colours=1-01&end=1.1");
  player.hop("DL");

  assert.equal(
    caption(player.state),
    "1. Hopped down left to row 1, col 0; now end on row 1, col 1.",
  );
});

test("the legend's goal is the target that most cubes have", () => {
  const goal = (query) => usualTarget(new Player(query).position);

  assert.equal(goal("rows=2&colours=1-11&target=0-00"), "0");
  assert.equal(goal("rows=2&target=1-xx"), "?");
  assert.equal(goal("rows=2&colours=0-.0&target=0-01"), "1");
});

test("the cube that is marked is the answer's field, in that position only", async () => {
  const player = new Player("rows=2&rule=ONCE&colours=0-01&target=1-10");
  await player.solve();
  assert.deepEqual(blamed(player.state), { row: 1, col: 1 });

  player.hop("DL");
  assert.equal(blamed(player.state), null);
});

test("a failure that passes is tried again, and its message goes", async () => {
  const player = new Player("rows=3&rule=ONCE");
  player.service.down = true;
  await player.solve();
  assert.equal(player.card.title, "The service cannot be reached");

  player.service.down = false;
  await player.service.settle();
  assert.equal(player.card.title, "8 hops");
});

test("a failed question is dropped once its position has left the screen", async () => {
  const player = new Player("rows=3&rule=ONCE");
  player.service.down = true;
  await player.hint();
  player.hop("DL");
  await player.service.settle();

  assert.deepEqual(player.service.held, []);
  assert.equal(player.card.title, "Your turn");
});

test("a failure that repeats is tried five times, and then when asked", async () => {
  const player = new Player("rows=3&rule=ONCE");
  player.service.status = 500;
  await player.hint();
  assert.deepEqual([player.service.calls.length, player.service.held], [5, []]);
  assert.match(player.card.detail, /when you ask or move again\.$/);

  player.service.status = null;
  await player.hint();
  assert.match(player.card.detail, /^8 hops from here/);
});

test("a command's caption names its engine and limit, or the picture", async () => {
  const player = new Player("rows=3&rule=ONCE");
  await player.solve();

  player.do(setOptions, { algorithm: "GREEDY", seconds: 5 });

  assert.equal(
    command(player.state).purpose,
    "Solves the position on screen with the GREEDY engine, in at most 5 seconds. Its route may not be the shortest.",
  );
  assert.equal(
    pictureCommand(player.state).purpose,
    "Saves a picture of the start and 8 hops from it.",
  );
});
