import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import { choose, comparison, expansion, outcome, showExpansion } from "./playground.mjs";

async function watching(choice = {}) {
  const player = new Player("rows=3&rule=ONCE");
  await player.service.settle();
  assert.deepEqual(player.service.calls, []);
  player.do(choose, { open: true, ...choice });
  await player.service.settle();
  return player;
}

test("an expansion comes with its g, h and f, and the route that led to it", async () => {
  const player = await watching();

  player.do(showExpansion, 9, true);

  const { index, g, h, f, steps, positions, playing } = expansion(player.state);
  assert.deepEqual([index, g, h, f, steps, playing], [3, 2, 3, 5, ["DL", "DR"], false]);
  assert.deepEqual(positions.at(-1).colours, ["0", "10", "010"]);
  assert.equal(player.link, "rows=3&rule=ONCE");
});

test("the chosen heuristic is searched first, and all four are compared", async () => {
  const player = await watching({ heuristic: "ASTAR_NEAREST" });

  assert.deepEqual(
    player.service.calls.map(({ body }) => body.algorithm),
    ["ASTAR_NEAREST", "DIJKSTRA", "ASTAR_COUNT", "ASTAR"],
  );
  assert.deepEqual(
    comparison(player.state).searches.map(({ summary }) => summary),
    ["1,200 expansions, stopped", ...Array(3).fill("4 expansions, 8 hops")],
  );
  player.do(choose, { heuristic: "DIJKSTRA" });
  assert.match(outcome(player.state).text, /^Stopped by a limit .* The first 4 can be watched\.$/);
});

test("an overestimate that gave a longer route is said to have", async () => {
  const player = await watching({ weight: 3 });

  assert.equal(
    outcome(player.state).text,
    "Found 10 hops in 4 expansions, which is 2 hops longer than the shortest, 8. A weight of 3 makes h overestimate.",
  );
});

test("an edit drops the trace, and a failure to get the next is told only here", async () => {
  const player = await watching();
  player.do(showExpansion, 2);
  player.service.status = 503;

  player.edit("colour", 1, 1);
  await player.service.settle();
  assert.equal(expansion(player.state), null);
  assert.deepEqual([outcome(player.state).tone, player.card.title], ["problem", "Ready"]);

  player.service.status = null;
  await player.service.settle();
  assert.equal(expansion(player.state).index, 0);
});

test("Dijkstra's route is shortest at any weight, unlike another search's", async () => {
  const player = await watching({ weight: 2 });
  const { findings } = player.state;
  const found = { complete: true, length: 8, optimalLength: null };
  const traces = findings.traces.map((trace) => ({ ...trace, ...found }));
  const state = { ...player.state, findings: { ...findings, traces } };

  assert.equal(outcome(state).tone, "open");
  assert.equal(outcome(choose(state, { heuristic: "DIJKSTRA" })).tone, "proved");
});
