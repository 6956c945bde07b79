import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import { advice, qbert, score, seek, showOwn, tally } from "./playground.mjs";
import { shortest } from "./service.mjs";

test("a finished game is compared with par, and each lost hop with the better one", async () => {
  const player = new Player("rows=2&rule=ONCE");
  player.hop("DL UR DL UR DR");
  await player.service.settle();

  assert.equal(player.card.detail, "That is 2 over par, which is 3.");
  assert.deepEqual(score(player.state), {
    length: 5,
    par: 3,
    mistakes: [{ index: 2, step: "DL", lost: 2, better: ["DR"] }],
  });
  player.do(showOwn, 2);
  assert.equal(player.card.title, "Better: hop down right");
  assert.deepEqual([...advice(player.state).keys()], ["DR"]);

  player.hop("DR");
  await player.service.settle();
  assert.match(player.card.detail, /^That is par/);
});

test("a game finished during an outage or a failure gets its par afterwards", async () => {
  const player = new Player("rows=2&rule=ONCE");
  player.service.down = true;
  player.hop("DL UR DR");
  await player.service.settle();
  assert.equal(player.card.title, "Solved in 3 hops");
  assert.match(player.card.detail, /^Par is not known yet\. The service cannot be reached/);

  Object.assign(player.service, { down: false, status: 500 });
  player.hop("UL");
  await player.service.settle();
  assert.match(player.card.detail, /^Par is not known yet\. The service failed/);

  player.service.status = null;
  player.do(seek, 3);
  await player.service.settle();
  assert.match(player.card.detail, /^That is par/);
});

test("the shortest routes are counted, and shown one after another", async () => {
  const player = new Player("rows=2&rule=ONCE");
  await player.solve();
  assert.equal(tally(player.state).text, "From the start there are 2 shortest routes.");

  const shown = [1, 2].map(() => {
    player.session.another();
    return [player.steps, player.card.title];
  });

  assert.deepEqual(shown, [
    ["DR UL DL", "3 hops"],
    ["DL UR DR", "3 hops"],
  ]);
});

test("today's puzzle is seeded by the date, and keeps its par until it is edited", async () => {
  const player = new Player("");
  player.session.daily("2026-12-25");
  await player.service.settle();
  assert.match(player.service.calls[0].path, /[?&]seed=2026-12-25$/);
  assert.match(player.card.detail, /^The puzzle of 2026-12-25\. Can you finish it in \d+ hops\?$/);

  player.edit("colour", 0, 0);
  assert.equal(player.card.facts, undefined);
});

test("enemies are asked for only by the switch, so a date's puzzle stays what it was", () => {
  const { session, service } = new Player("");
  session.daily("2026-12-25");
  session.daily("2026-12-25", true);

  const [plain, lively] = service.calls.map(({ path }) => path);
  assert.equal(
    plain,
    "qbert/random?rows=5&holes=1&discs=1&minLength=10&minDifficulty=2&rule=TOGGLE&seed=2026-12-25",
  );
  assert.match(lively, /&enemies=2&rule=TOGGLE&seed=2026-12-25$/);
});

test("a link to a day's puzzle shows its name and par, if it is that day's", async () => {
  const first = new Player("");
  first.session.daily("2026-12-25");
  await first.service.settle();

  const guest = new Player(first.link, first.service);
  const forged = new Player("rows=2&day=2026-12-25", first.service);
  await first.service.settle();

  assert.deepEqual(guest.card, first.card);
  assert.match(forged.card.detail, /^Play it yourself/);
});

test("a solution in a link is checked on opening, and stays as it is", async () => {
  const opened = async (steps) => {
    const player = new Player(`rows=2&rule=ONCE&solution=0&steps=${steps}`);
    player.skipToEnd();
    assert.equal(player.card.detail, "Checking whether that is shortest…");
    await player.service.settle();
    assert.equal(player.steps, steps.replaceAll(".", " "));
    return player.card.detail;
  };

  assert.equal(await opened("DR.UL.DL"), "Proved shortest: no route has fewer.");
  assert.equal(await opened("DL.UR.DL.UR.DR"), "Not the shortest. It can be done in 3 hops.");
});

test("a game's length is that of its first finish", async () => {
  const player = new Player("rows=2&rule=ONCE");
  player.hop("DL UR DR UL");
  await player.service.settle();

  assert.deepEqual([player.card.title, player.card.tone], ["Solved in 3 hops", "proved"]);
});

test("a count that fails is asked for again while the solution plays", async () => {
  const player = new Player("rows=2&rule=ONCE");
  player.session.searches.solve();
  await player.service.release();
  player.service.down = true;
  player.skipToEnd();
  await player.service.settle();

  player.service.down = false;
  await player.service.settle();

  assert.match(tally(player.state).text, /2 shortest routes/);
});

test("par is known from a review's bound, a plan or the deal, whatever hop is unproved", async () => {
  const { read } = qbert.questions.review(new Player("").position, []);
  assert.equal(read({ proved: false, optimalLength: 3, lowerBound: 3, hops: [] }).par, 3);

  const finish = async (player, hops) => {
    player.service.poor = true;
    player.hop(hops);
    await player.service.settle();
    return player.card.detail;
  };
  const player = new Player("rows=2&rule=ONCE");
  assert.match(await finish(player, "DL UR DL UR DR"), /not found in time/);
  player.service.poor = false;
  await player.solve();
  player.do(showOwn);
  assert.equal(player.card.detail, "That is 2 over par, which is 3.");
  assert.equal(score(player.state).par, 3);

  const dealt = new Player("");
  dealt.session.random("easy");
  await dealt.service.settle();
  assert.match(await finish(dealt, shortest(dealt.position).join(" ")), /^That is par/);
});
