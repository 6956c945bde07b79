import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import {
  caption,
  redo,
  reshape,
  setAside,
  setOptions,
  showOwn,
  undo,
  useTool,
} from "./playground.mjs";

const RUINS =
  "rows=7&colours=0-10-012-0..0-10.01-000100-0120.00&rule=TWICE_TOGGLE&start=5.1&end=6.6" +
  "&discs=R3.3-1.L6.7-2&landing=6.0&avoid=1-5-5&enemy0=guard.1-0.5-5&enemy1=snake.2-0.6-0";

test("fewer rows and back, or another rule and back, lose nothing", () => {
  const player = new Player(`${RUINS}&steps=DL.UR&at=0`);
  const before = player.link;

  for (const rows of [6, 5, 4, 1, 4, 9, 7]) {
    player.do(reshape, { rows });
  }
  for (const rule of ["TOGGLE", "TWICE", "ONCE", "TWICE_TOGGLE"]) {
    player.do(reshape, { rule });
  }

  assert.equal(player.link, before);
});

test("an edit among fewer rows keeps the rows that are hidden", () => {
  const player = new Player(RUINS);
  const before = player.link;

  player.do(reshape, { rows: 4 });
  player.edit("colour", 0, 0);
  player.do(reshape, { rows: 7 });

  assert.equal(player.link, before.replace("colours=0", "colours=1"));
});

test("one drag is one step for undo, and redo repeats it", () => {
  const player = new Player("rows=7");
  const drag = Symbol();
  for (const rows of [6, 5, 4]) {
    player.do(reshape, { rows }, drag);
  }

  player.do(undo);
  assert.deepEqual([player.position.colours.length, player.state.past], [7, []]);
  player.do(redo);
  assert.equal(player.position.colours.length, 4);
});

test("an edit that does not fit is explained, and changes nothing", () => {
  const player = new Player("rows=3&colours=0-00-0.0&discs=2-1&avoid=3-1-1");
  const refusal = (...edit) => {
    player.edit(...edit);
    return caption(player.state);
  };

  assert.equal(refusal("hole", 2, 1), "A disc and a cube cannot share row 2, col 1.");
  assert.equal(refusal("hole", 1, 1), "An ambush needs a cube at row 1, col 1.");
  assert.equal(refusal("disc", -1, 5), "The disc at row -1, col 5 needs a cube beside it.");
  assert.deepEqual(player.state.past, []);
});

test("the search's settings keep the hops played", () => {
  const player = new Player("rows=3");
  player.hop("DL DR");

  player.do(setOptions, { algorithm: "GREEDY", seconds: 5 });

  assert.equal(player.link, "rows=3&rule=TOGGLE&algorithm=GREEDY&seconds=5&steps=DL.DR&at=2");
});

test("a new puzzle puts the tool down, and can be undone", async () => {
  const player = new Player("rows=2");
  player.do(useTool, "colour");

  player.session.random("easy");
  await player.service.settle();
  assert.equal(player.state.tool, "play");

  player.do(undo);
  assert.equal(player.link, "rows=2&rule=TOGGLE");
});

test("Solve sets a finished game aside, and a reload keeps both", async () => {
  const first = new Player("rows=2&rule=ONCE");
  first.hop("DL UR DL UR DR");
  await first.solve();
  const player = first.reloaded();
  assert.deepEqual([player.steps, player.card.title], ["DL UR DR", "3 hops"]);
  assert.equal(setAside(player.state), "Back to your 5 hops");

  player.do(showOwn);

  assert.deepEqual([player.steps, player.card.title], ["DL UR DL UR DR", "Solved in 5 hops"]);
});

test("the way back counts the hops that an edit has left", async () => {
  const player = new Player("rows=3&rule=ONCE&steps=DR.DR.UL.UL.DL.DL&at=6");
  player.edit("hole", 2, 2);
  await player.solve();
  assert.equal(setAside(player.state), "Back to your 1 hop");

  player.do(showOwn);

  assert.equal(player.steps, "DR");
});

test("one undo after Solve brings a finished game back", async () => {
  const player = new Player("rows=2&rule=ONCE&steps=DR.UL.DL&at=3");
  const before = player.link;
  await player.solve();

  player.do(undo);

  assert.equal(player.link, before);
});

test("a disc lands where it is told, once, and an enemy blocks only its hop", () => {
  const player = new Player("rows=3&colours=0-00-0.0&discs=2-1&landing=2.2&avoid=0-1-0");

  player.hop("DL");
  assert.equal(caption(player.state), "An enemy is about to be at row 1, col 0.");
  player.hop("DR DL");
  assert.deepEqual(player.position.start, { row: 2, col: 2 });
  player.hop("UL DL UL DL");
  assert.equal(player.steps, "DR DL UL UL DL");
});

test("a reload keeps the hidden rows, though the address is a step behind", () => {
  const first = new Player(RUINS);
  const before = first.link;
  first.do(reshape, { rows: 6 });
  const address = first.session.link;
  first.hop("UR");
  const player = first.reloaded();

  player.session.load(address, true);
  player.do(reshape, { rows: 7 });

  assert.equal(player.link, before);
});

test("a link that leads back to a design brings its hidden rows", () => {
  const player = new Player(RUINS);
  const before = player.link;
  player.do(reshape, { rows: 4 });
  const address = player.session.link;

  player.session.load({});
  player.session.load(address);
  player.do(reshape, { rows: 7 });

  assert.equal(player.link, before);
});

test("opening another address in the same tab can be undone", () => {
  const first = new Player("rows=3&rule=ONCE");
  first.hop("DL DL");
  const player = first.reloaded();

  player.session.load({}, true);
  player.do(undo);

  assert.equal(player.link, first.link);
});
