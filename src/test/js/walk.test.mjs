/** Seeded walks through every action, with answers that come late, out of order or not at all. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import * as page from "./playground.mjs";
import { generator } from "./random.mjs";
import { shortest } from "./service.mjs";

const WALKS = 24;
const ACTIONS = 400;
const TOOLS = ["colour", "target", "hole", "start", "end", "disc", "landing"];
const BRUSHES = ["ball", "guard", "snake", "ambush"];

/** The actions that change the work, and so must be undone whole. */
function changes(player, { below, pick }) {
  return [
    () => player.hop(pick(["UL", "UR", "DL", "DR"])),
    () => player.hop(shortest(player.position)?.[0] ?? "DL"),
    () => player.hop(shortest(player.position)?.[0] ?? "DR"),
    () => player.do(page.editPlace, { row: below(4), col: below(4) - 1 }),
    () => player.do(page.drawEnemy, { row: 2, col: below(3) }),
    () => player.do(page.setPace, pick(["1", "2", "3 2"])),
    () => player.do(page.removeEnemy),
    () => player.do(page.reshape, { rows: 2 + below(2) }),
    () => player.do(page.reshape, { rule: pick(["ONCE", "TOGGLE"]) }),
    () => player.do(page.setOptions, { seconds: 1 + below(3) }),
    () => player.session.another(),
    () => player.session.load({ rows: "3", discs: "L2" }),
    () => player.session.load({ rows: "3", discs: "R1", enemy0: "snake.2-1.2-0", pace0: "3" }),
    // An answer may bring a solution or a new puzzle.
    ...Array(8).fill(() => player.service.release(below(player.service.held.length))),
  ];
}

function others(player, { below, pick }) {
  const { session, service } = player;
  return [
    () => void session.searches.solve(),
    () => void session.searches.solve(),
    () => void session.searches.stop(),
    () => void session.hint(),
    () => void session.random("easy"),
    () => player.do(page.seek, below(player.state.work.steps.length + 1)),
    () => player.state.playing && player.do(page.play, player.state.work.cursor + 1),
    () => player.skipToEnd(),
    () => player.do(page.useTool, pick(TOOLS)),
    () => player.do(page.useBrush, pick(BRUSHES), below(2)),
    () => player.do(page.showOwn),
    () => player.do(page.undo),
    () => player.do(page.redo),
    () => Object.assign(service, { slow: below(3) === 0, poor: below(3) === 0 }),
    () => Object.assign(service, { down: below(10) === 0, status: below(10) === 0 ? 500 : null }),
    () => service.jobs.filter((job) => !job.result).forEach(service.end),
  ];
}

/** Checks each length on show against a search from the position on screen. */
function checkLengths({ state, card, position, link }) {
  const fewest = shortest(position)?.length;
  const [, shown] = /^(\d+) hops?/.exec(card.tone === "hint" ? card.detail : card.title) ?? [];
  const proved = !/not proved|not checked|checking/i.test(card.detail);
  if (shown || card.title === "No route") {
    assert.ok(proved ? (shown && Number(shown)) === fewest : shown >= fewest, link);
  }
  for (const [step, { badge }] of page.advice(state)) {
    const after = shortest(state.game.apply(position, step));
    const exact = page.hintsHere(state)?.proved;
    const right = after && (exact ? +badge === after.length + 1 : badge > after.length);
    const fatal = state.game.lost(state.game.apply(position, step));
    assert.equal(badge === "✕", badge !== "" && fatal !== null, link);
    assert.ok(badge === "" || fatal || (after ? right : badge === "–"), link);
  }
  const par = page.score(state)?.par ?? new Map(card.facts).get("par");
  assert.ok(!par || par === shortest(state.work.start).length, link);
  assert.ok(!(page.counting(position).balanced > fewest), link);
  return shown !== undefined;
}

/** At a finish that is proved shortest, the command's answer makes up the card's length. */
function checkCommand({ state, card, link }) {
  const { call, purpose } = page.command(state);
  const position = page.puzzleOf(call.body);
  const [, length] = (card.tone === "proved" && /^Solved in (\d+)/.exec(card.title)) || [];
  const [, before = 0] = /after (\d+)/.exec(purpose) ?? [];
  assert.equal(page.qbert.lost(position), null, link);
  assert.ok(!length || Number(before) + shortest(position).length === Number(length), link);
  return length !== undefined;
}

/** What has been said of a position since the service was asked about it never gets worse. */
function checkProgress({ state, link }, said) {
  const about = page.here(state);
  const plan = state.findings.plans.find((each) => each.about === about);
  const now = page.known(state);
  const [length, bound] = said.get(about) ?? [Infinity, 0];
  if (plan?.steps.length) {
    assert.ok(now.steps.length <= length && now.lowerBound >= bound, link);
    said.set(about, [plan.steps.length, plan.lowerBound]);
  }
}

function checkWords({ state, card, link }) {
  const words = JSON.stringify([card, page.proof(state), page.caption(state), page.tally(state)]);
  assert.doesNotMatch(words, /\b1 (hops|are|landings)|fewer than [-0]|undefined|NaN/, link);
}

test("what is on show is true of the position on screen, and undo restores the work", async () => {
  const checked = { lengths: 0, commands: 0, captures: 0, undos: 0 };
  for (let seed = 1; seed <= WALKS; seed++) {
    const random = generator(seed);
    const said = new Map();
    let player = new Player("rows=3&rule=ONCE");
    for (let i = 0; i < ACTIONS; i++) {
      player = random.below(50) === 0 ? player.reloaded() : player;
      const [before, link] = [player.state.work, page.writeWork(page.qbert, player.state.work)];
      const { gesture } = player.state;
      const changing = random.below(5) < 3;
      await random.pick((changing ? changes : others)(player, random))();
      // What one press of Solve does is undone together.
      const undoable = changing && !gesture;
      checked.lengths += checkLengths(player);
      checked.commands += checkCommand(player);
      checked.captures += player.card.title.startsWith("Caught");
      checkProgress(player, said);
      checkWords(player);

      const after = page.writeWork(page.qbert, player.state.work);
      assert.deepEqual(page.writeWork(page.qbert, page.readWork(page.qbert, after)), after);
      if (undoable && JSON.stringify(after) !== JSON.stringify(link)) {
        const undone = page.undo(player.state);
        assert.deepEqual(undone.work, before, `seed ${seed}, action ${i}`);
        assert.equal(page.redo(undone).work, player.state.work);
        checked.undos++;
      }
    }
  }
  assert.ok(Math.min(...Object.values(checked)) > 20, JSON.stringify(checked));
});
