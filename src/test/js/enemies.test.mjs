import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import {
  caption,
  changeEnemy,
  command,
  drawEnemy,
  exactThreats,
  placeLabels,
  qbert,
  removeEnemy,
  setAside,
  setPace,
  shortest,
  tick,
  toggleMoving,
  turnsFor,
  undo,
} from "./playground.mjs";
import { generator } from "./random.mjs";

const named = (cube) => (cube ? `${cube.row},${cube.col}` : "gone");

const snakesCubes = (position) =>
  exactThreats(position)
    .filter(({ enemy }) => enemy.kind === "snake")
    .map(({ cube }) => named(cube));

/** Where an enemy is after each of these hops. */
function travels(query, hops) {
  const player = new Player(query);
  player.hop(hops);
  assert.equal(player.steps, hops);
  return player.state.work.positions.slice(1).map(({ enemies }) => named(enemies[0].path[0]));
}

test("a ball leaves, a guard starts again, and an egg hatches and chases, each at its pace", () => {
  const dither = "DL UR DL UR DL UR";

  assert.equal(travels("enemy0=ball.4-0.5-0", "DL UR DL").join(" "), "5,0 gone gone");
  assert.equal(
    travels("enemy0=guard.4-0.6-6&pace0=3.1", dither).join(" "),
    "4,0 4,0 6,6 4,0 6,6 4,0",
  );
  assert.equal(
    travels("enemy0=snake.5-3.6-3&pace0=1.2", dither).join(" "),
    "6,3 6,3 5,2 5,2 4,1 4,1",
  );
});

test("a snake beside the hopper follows a disc off, and one that is cut off stays", () => {
  assert.deepEqual(travels("start=2.0&discs=L2&enemy0=snake.3-0", "UL"), ["gone"]);
  assert.deepEqual(travels("start=2.0&discs=L2&enemy0=snake.4-0", "UL"), ["3,0"]);
  assert.deepEqual(travels("rows=3&colours=0-0.-000&enemy0=snake.2-2", "DL"), ["2,2"]);
});

test("being caught says by whom, ends the game, and is undone", () => {
  const player = new Player("rows=3&enemy0=ball.2-2&enemy1=ball.2-0.1-0&enemy2=snake.1-1.2-1");

  player.hop("DL");
  assert.equal(player.card.title, "Caught by ball B");
  player.hop("UR");
  assert.equal(caption(player.state), "Caught by ball B. Undo takes that hop back.");

  player.do(undo);
  assert.deepEqual([player.card.title, player.steps], ["Ready", ""]);
  player.hop("DR");
  assert.deepEqual([player.card.title, player.position.colours[1]], ["Caught by the egg", "00"]);
});

test("the hop that finishes the pyramid ends the game before the enemies move", () => {
  const player = new Player("rows=2&colours=1-01&enemy0=ball.1-1.1-0");

  player.hop("DL");

  assert.equal(player.card.title, "Solved in 1 hop");
});

test("after a capture, Solve and the command are about the position before it", async () => {
  const player = new Player("rows=2&rule=ONCE&enemy0=ball.1-0&steps=DL&at=1");
  assert.equal(command(player.state).purpose, "Solves the start.");

  await player.solve();

  assert.deepEqual([player.steps, setAside(player.state)], ["DR UL DL", "Back to your 1 hop"]);
});

test("each enemy shows where it may go next, and when", () => {
  const { position } = new Player("start=2.1&enemy0=snake.5-3&enemy1=guard.6-0.5-0&pace1=3");

  assert.deepEqual(snakesCubes(position), ["4,2"]);
  assert.match(
    placeLabels(position, exactThreats(position))({ row: 5, col: 0 }),
    /the guard may come in 3 turns\.$/,
  );
  const beside = new Player("start=3.2&enemy0=snake.5-3").position;
  assert.deepEqual(snakesCubes(beside), ["4,2", "4,3"]);
});

test("the editor places an enemy, draws its path and sets its pace, and the link holds them", () => {
  const player = new Player("rows=4");
  player.draw("guard", [3, 0], [3, 1], [3, 2], [3, 2]);
  player.draw("snake", [1, 1], [2, 2]);
  player.do(setPace, " 3, 2, 2 ");

  const link = "rows=4&rule=TOGGLE&enemy0=guard.3-0.3-1&enemy1=snake.1-1.2-2&pace1=3.2.2";
  assert.equal(player.link, link);
  assert.deepEqual(new Player(link).position, player.position);
  assert.equal(
    JSON.stringify(command(player.state).call.body.enemies[1]),
    '{"path":[{"row":1,"col":1},{"row":2,"col":2}],"then":"CHASE","pace":[3,2]}',
  );

  player.do(removeEnemy);
  assert.equal(player.link, "rows=4&rule=TOGGLE&enemy0=guard.3-0.3-1");
});

test("an enemy that does not fit is explained, and changes nothing", () => {
  const balls = Array.from({ length: 7 }, (_, i) => `enemy${i}=ball.6-${i}`).join("&");
  const player = new Player(balls);

  player.draw("guard", [0, 0]);
  assert.match(caption(player.state), /cannot both start at row 0, col 0/);
  player.do(drawEnemy, { row: 1, col: 0 });
  player.do(setPace, "fast");
  assert.match(caption(player.state), /^A pace is up to 200 whole numbers/);
  player.draw("guard", [1, 1]);
  assert.equal(caption(player.state), "A pyramid can have 8 enemies.");
  assert.equal(player.state.past.length, 1);
});

test("a snake goes round the holes of its own pyramid, whichever was played before", () => {
  const after = (colours) => travels(`rows=4&colours=${colours}&enemy0=snake.3-2`, "DL")[0];
  const [whole, holed] = ["0-00-000-0000", "0-00-0.0-0000"];

  assert.deepEqual([whole, holed, whole].map(after), ["2,1", "2,2", "2,1"]);
});

test("a timing ticks, is shortened and is summed like its pace written out in full", () => {
  for (let code = 0; code < 3 ** 5; code++) {
    const pace = Array.from(code.toString(3), (digit) => Number(digit) + 1);
    for (let paceCycle = 1; paceCycle <= pace.length; paceCycle++) {
      const full = [...pace, ...Array(12).fill(pace.slice(-paceCycle)).flat()];
      let [timing, turns] = [{ pace, paceCycle }, 0];
      for (let moves = 1; moves <= 12; moves++) {
        for (let left = full[moves - 1]; left > 0; left--, turns++) {
          assert.equal(timing.pace[0], left);
          timing = tick(timing);
        }
        assert.equal(turnsFor({ pace, paceCycle }, moves), turns);
      }
      const twice = { pace: full.slice(0, pace.length + 2 * paceCycle), paceCycle: 2 * paceCycle };
      assert.deepEqual(shortest(twice), shortest({ pace, paceCycle }));
    }
  }
});

test("a wait turns no cube, lets the enemies move, and can be caught", () => {
  const player = new Player("rows=3&mayWait=true&enemy0=ball.2-0.1-0.0-0");

  player.hop("W");
  assert.equal(caption(player.state), "1. Waited on row 0, col 0; 6 cubes to go.");
  player.hop("W");
  assert.equal(player.card.title, "Caught by the ball");
});

test("a threat counts the turns that an enemy spends in holes or off the board", () => {
  const threats = (query) =>
    exactThreats(new Player(query).position).map(({ cube, turns }) => `${named(cube)} in ${turns}`);

  assert.deepEqual(threats("colours=0-00-0.0&enemy0=ball.1-0.2-1.2-2&pace0=1.3"), ["2,2 in 4"]);
  assert.deepEqual(threats("enemy0=guard.3-0.9-0&pace0=2"), ["3,0 in 4"]);
  assert.deepEqual(threats("enemy0=ball.0--1&wander0=DL.DR"), ["1,0 in 1"]);
  assert.deepEqual(threats("start=4.2&enemy0=snake.6-3&wander0=DL.DR"), ["5,2 in 1", "5,3 in 1"]);
});

test("a path that would leave the pyramid is not moved, and a guard cannot wander", () => {
  const player = new Player("rows=4");
  player.draw("guard", [1, 0], [2, 1]);
  player.do(toggleMoving);

  player.do(drawEnemy, { row: 3, col: 0 });
  assert.match(caption(player.state), /would leave the pyramid/);
  player.do(changeEnemy, { wander: ["L"] });
  assert.match(caption(player.state), /cannot wander/);
  assert.equal(player.link, "rows=4&rule=TOGGLE&enemy0=guard.1-0.2-1");
});

test("whatever an enemy lands on in the coming turn is marked for that turn", () => {
  const { below, pick } = generator(1);
  const place = () => {
    const row = 1 + below(4);
    return `${row}-${below(row + 1)}`;
  };
  let landings = 0;
  for (let level = 0; level < 200; level++) {
    const enemies = ["ball", "guard", "snake"].map(
      (kind, i) => `enemy${i}=${kind}.${place()}.${place()}.3-${i}&pace${i}=${pick([1, 2, "3.1"])}`,
    );
    const query = `colours=0-00-0.0-0000&discs=L2&mayWait=true&${enemies.join("&")}`;
    let { position } = new Player(query);
    for (let turn = 0; turn < 20; turn++) {
      const marked = exactThreats(position).filter(({ turns }) => turns === 1);
      const after = qbert.apply(position, pick(qbert.steps(position))) ?? position;
      for (const [i, { path }] of after.enemies.entries()) {
        const moved = named(path[0]) !== named(position.enemies[i].path[0]);
        if (moved && /\d/.test(after.colours[path[0]?.row]?.[path[0]?.col])) {
          assert.ok(marked.map(({ cube }) => named(cube)).includes(named(path[0])), query);
          landings++;
        }
      }
      position = after;
    }
  }
  assert.ok(landings > 500, `only ${landings} landings were checked`);
});
