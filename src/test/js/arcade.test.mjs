import assert from "node:assert/strict";
import { test } from "node:test";
import { Arcade, arcade, positionRequest, puzzleOf, qbert } from "./playground.mjs";
import { Service } from "./service.mjs";

/** A referee whose wanderers stand still, and a pilot that says whatever the test has set. */
class Referee extends Service {
  next = { intended: "DL UR DR", lookahead: 16, moves: [{ direction: "DOWN_LEFT", risk: 0 }] };

  answer(call) {
    if (this.down || !/verify|next/.test(call.path)) {
      return super.answer(call);
    }
    return call.path === "qbert/next" ? this.next : verify(call.body);
  }
}

function verify({ route, ...request }) {
  const before = puzzleOf(request);
  const after = qbert.apply({ ...before, enemies: [] }, route);
  if (!after) {
    return { legal: false, reason: "it falls off", caughtBy: null, rest: request };
  }
  const { row, col } = after.start;
  const met = before.enemies.findIndex(({ path: [at] }) => at.row === row && at.col === col);
  return met >= 0
    ? { legal: false, caughtBy: met, rest: request }
    : { legal: true, rest: positionRequest({ ...after, enemies: before.enemies }) };
}

async function round(query, memory = null) {
  const service = new Referee();
  const session = new Arcade(service, memory);
  const act = (action, ...args) => session.update((state) => action(state, ...args));
  session.load(Object.fromEntries(new URLSearchParams(query)), true);
  session.turnTo(true);
  await service.settle();
  return {
    ...{ service, session, act },
    type: (moves) => moves.split(" ").map((move) => act(arcade.take, move)),
    card: () => arcade.verdict(session.state),
    asked: (route) => service.calls.filter(({ path }) => path === `qbert/${route}`),
  };
}

const SMALL = "seed=monday&rows=2&rule=ONCE&mayWait=true&arrivals=none";

test("moves made before the service answers are played in order, each with its own seed", async () => {
  const { service, type, card, asked } = await round(SMALL);

  type("W DL UR DR");
  await service.settle();

  assert.deepEqual(
    asked("verify").map(({ body }) => `${body.route} ${body.seed}`),
    ["W monday-0", "DL monday-1", "UR monday-2", "DR monday-3"],
  );
  assert.equal(card().title, "Won in 4 turns");
  assert.equal(card().detail, "That is 1 over par, which is 3 without enemies.");
});

test("a capture drops the moves made after it, and one undo takes it back", async () => {
  const { service, session, act, type, card } = await round(`${SMALL}&enemy0=ball.1-1`);

  type("W DR UL DL W");
  await service.settle();
  assert.deepEqual([card().title, session.link.steps], ["Caught by the ball", "W.DR"]);

  act(arcade.undo);
  await service.settle();
  assert.deepEqual([card().title, session.link.steps], ["3 cubes to go", "W"]);
});

test("a lost round offers undo only if that takes back the last move", async () => {
  const played = await round(`${SMALL}&enemy0=ball.1-1`);
  played.type("W DR");
  await played.service.settle();
  const linked = await round(`${SMALL}&enemy0=ball.1-1&steps=W.DR&at=2`);

  assert.match(played.card().detail, /to go\. Undo takes that move back\.$/);
  assert.match(linked.card().detail, /to go\. Step back ‹ to try another move\.$/);
});

test("a move that the service refuses is explained, in a link too", async () => {
  const { session } = await round(`${SMALL}&steps=DL.DL.UR&at=3`);

  assert.equal(arcade.caption(session.state), "Turn 2 is not played. It falls off.");
  assert.deepEqual([session.link.steps, session.link.at], ["DL", "1"]);
});

test("an answer to a move that was undone is dropped", async () => {
  const { service, session, act, type } = await round(SMALL);

  type("DL");
  act(arcade.undo);
  type("DR");
  await service.settle();

  assert.deepEqual(arcade.positionShown(session.state.work).colours, ["0", "01"]);
});

test("moves outlast an outage and a reload, and known turns are not asked for again", async () => {
  const { service, session, type, card } = await round(SMALL);
  type("DL");
  await service.settle();
  service.down = true;
  type("UR DR");
  await service.settle();
  assert.equal(card().title, "The service cannot be reached");

  const again = await round(session.link, JSON.parse(JSON.stringify(session.memory)));

  assert.deepEqual([again.card().title, again.asked("verify").length], ["Won in 3 turns", 2]);
});

test("the autopilot sends what is left of its route, and its moves are undone together", async () => {
  const { service, session, act, asked } = await round(SMALL);

  act(arcade.togglePilot);
  for (const intended of ["UR DR", "DR"]) {
    await service.settle();
    service.next = { ...service.next, intended };
    act(arcade.fly);
  }
  await service.settle();

  assert.deepEqual(
    asked("next").map(({ body }) => body.intended),
    ["", "UR DR", "DR"],
  );
  act(arcade.undo);
  act(arcade.fly);
  assert.deepEqual([session.link.steps, session.state.flight], [undefined, null]);
});

test("the autopilot stops when it has no move, and when another page is shown", async () => {
  const { service, session, act } = await round(SMALL);
  service.next = { intended: "", lookahead: 16, moves: [] };

  act(arcade.togglePilot);
  await service.settle();
  act(arcade.fly);
  assert.equal(arcade.caption(session.state), "The autopilot has no move left.");

  act(arcade.togglePilot);
  session.turnTo(false);
  assert.equal(session.state.flight, null);
});

test("a chance is never rounded to nothing or to a certainty", async () => {
  const { service, session, act, card } = await round(SMALL);
  const badges = async (...risks) => {
    const moves = risks.map((risk, i) => ({ direction: ["WAIT", "DOWN_LEFT"][i], risk }));
    service.next = { ...service.next, moves };
    act((state) => ({ ...state, advice: null, chances: true }));
    await service.settle();
    return Array.from(arcade.chanceNotes(session.state), ([step, { badge }]) => step + badge);
  };

  assert.deepEqual(await badges(0.001, 0.999), ["DL>99%", "DR✕", "W<1%"]);
  assert.deepEqual(await badges(0, 0.25), ["DL25%", "DR✕", "W0%"]);
  await badges(1, 1);
  assert.equal(card().title, "Cornered");
});

test("the seed decides when enemies arrive: an egg first, and no second one while it lives", () => {
  const arrivals = (seed) => {
    const { round } = arcade.readWork({ seed });
    const egg = arcade.withArrival(round, 2, round.start);
    const turns = Array.from({ length: 300 }, (_, turn) => turn);
    assert.equal(egg.enemies[0].kind, "snake");
    return turns.flatMap((turn) => {
      const { kind, wander } = arcade.withArrival(round, turn, egg).enemies[1] ?? {};
      return kind ? [{ turn, way: `${kind} ${wander}` }] : [];
    });
  };
  const monday = arrivals("monday");
  const gaps = monday.slice(1).map(({ turn }, i) => turn - monday[i].turn);

  assert.deepEqual(new Set(gaps), new Set([6, 7, 8, 9, 10]));
  assert.deepEqual(
    new Set(monday.map(({ way }) => way)),
    new Set(["ball DL,DR", "ball L,UL", "ball R,UR"]),
  );
  assert.notDeepEqual(arrivals("tuesday"), monday);
  // Links that have been shared rely on these.
  assert.deepEqual(
    monday.slice(0, 5).map(({ turn }) => turn),
    [2, 8, 18, 28, 34],
  );
});

test("an arrival takes the place of an enemy that has gone, and there are never more than 8", () => {
  const balls = Array.from({ length: 8 }, (_, i) => [`enemy${i}`, "ball.6-0"]);
  const kinds = (more) => {
    const { round } = arcade.readWork({ ...Object.fromEntries(balls), ...more });
    return arcade.withArrival(round, 2, round.start).enemies.map(({ kind }) => kind[0]);
  };

  assert.equal(kinds({}).join(""), "bbbbbbbb");
  assert.equal(kinds({ enemy3: "ball.-1-0" }).join(""), "bbbsbbbb");
});

test("a link to the arcade's own pyramid is short, and a damaged one is explained", async () => {
  const { session } = await round("seed=monday&rows=2");
  const link = (query) => {
    session.load(Object.fromEntries(new URLSearchParams(query)));
    return session.state.problem?.detail ?? String(new URLSearchParams(session.link));
  };

  assert.equal(link("seed=monday&level=5"), "seed=monday&rule=CYCLE&arrivals=calm");
  assert.match(link("arrivals=many"), /not one of calm, brisk, none/);
  assert.match(link("steps=DL.JUMP"), /step 2 is “JUMP”/);
  assert.match(link(`steps=${"W".repeat(1001)}`), /the limit is 1000/);
  assert.match(link(`seed=${"s".repeat(65)}`), /up to 64 characters/);
  assert.match(link("seconds=5"), /a field “seconds”/);
});
