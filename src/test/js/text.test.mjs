import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.mjs";
import {
  begin,
  caseOnBoard,
  hdu,
  initial,
  largeNumber,
  positionRequest,
  readBoards,
  setUp,
  take,
} from "./playground.mjs";

const HARDEST = "WBWWGWWWBWGWGBGBGBGBBGGB";

test("a link of release 1.0.0 opens as it did", () => {
  const player = new Player(
    "rows=3&rule=CYCLE&colours=0-21-1.0&target=2-x2-202&start=1.0&end=2.2&discs=R2.L0" +
      "&algorithm=ASTAR&seconds=30&steps=UR.UL&at=1",
  );

  assert.deepEqual(positionRequest(player.state.work.start), {
    rows: 3,
    rule: "CYCLE",
    colours: ["0", "21", "1.0"],
    target: ["2", "?2", "2.2"],
    start: { row: 1, col: 0 },
    end: { row: 2, col: 2 },
    discs: [
      { side: "LEFT", row: 0 },
      { side: "RIGHT", row: 2 },
    ],
  });
  assert.match(player.link, /&algorithm=ASTAR&seconds=30&steps=UR.UL&at=1$/);
});

test("a link that ended in a hole opens, and no longer ends in a full stop", () => {
  assert.equal(new Player("rows=2&rule=ONCE&colours=0-0.").link, "rows=2&colours=0-0.&rule=ONCE");
});

test("each field of a link is checked", () => {
  for (const [query, fault] of [
    ["discs=1-0", /A disc and a cube cannot share row 1, col 0/],
    ["discs=9-0", /needs a cube beside it/],
    ["discs=L1.0-1.R1", /list of discs/],
    ["discs=L1&landing=9.0", /landing needs a cube at row 9, col 0/],
    ["landing=9.0", /landing needs a cube at row 9, col 0/],
    ["avoid=16-0-0", /hops below 16/],
    ["avoid=0-1-2", /An ambush needs a cube/],
    ["avoid=0-1-0&steps=DL", /step 1 is “DL”/],
    ["steps=DL&solution=2", /from 0 to 1/],
    ["steps=DL&solution=0&own=UL", /step 1 is “UL”/],
    ["own=DL", /a field “own”/],
    ["day=today", /not a date/],
    ["enemy0=cat.1-0", /one of ball, guard, snake/],
    ["enemy0=ball", /with up to 200 places/],
    ["enemy0=ball.1-0.2", /with up to 200 places/],
    [`enemy0=guard${".1-0".repeat(201)}`, /with up to 200 places/],
    ["enemy8=ball.1-0", /a field “enemy8”/],
    ["pace0=2", /a field “pace0”/],
    ["enemy0=ball.1-0&pace0=0", /whole numbers from 1 to 1000/],
    ["enemy0=ball.0-0", /cannot both start at row 0, col 0/],
    ["enemy0=snake.1-0.9-0", /needs a cube to hatch on/],
    ["enemy0=ball.1-0&steps=DL.DL", /step 2 is “DL”/],
    ["rows=25", /from 1 to 24/],
    ["rule=ONCE&level=2", /Its level is “2”/],
    ["colours=0-00-00", /a triangle of 3 rows/],
    ["steps=W", /step 1 is “W”/],
    ["mayWait=1", /one of true, false/],
    ["enemy0=ball.1-0&pace0=2&paceCycle0=2", /from 1 to 1\./],
    ["enemy0=ball.1-0&wander0=UP", /up to 8 of UL/],
    ["rule=constructor", /not one of ONCE/],
    ["__proto__=1", /a field “__proto__”/],
    ["rows=2&colours=0-02", /in this rule’s colours/],
    ["rows=2&target=1-1.", /Its target is/],
    ["rows=2&colours=.-00", /The start needs a cube at row 0, col 0/],
    ["end=7.0", /The end needs a cube at row 7, col 0/],
    ["discs=L1.L1", /different sides and rows/],
    ["steps=DL&at=2", /from 0 to 1/],
    [`steps=${"DL.UR.".repeat(5000)}DL`, /the limit is 10000/],
    ["job=../../actuator", /Its job is “..\/..\/actuator”/],
  ]) {
    assert.match(new Player(query).card.detail, fault);
  }
});

test("a count of any size is readable", () => {
  assert.equal(largeNumber("12704"), "12,704");
  assert.equal(largeNumber("98765432109876543210"), "9.87 × 10¹⁹");
});

test("a board is read as people paste it", () => {
  for (const text of [
    "WBWWGW WWBWGW GBGBGB GBBGGB",
    "\uFEFF1\r\nWBWWGW\r\nWWBWGW\r\n\r\nGBGBGB\r\nGBBGGB\r\n",
    "w b w w g w\nwwbwgw\nGBG\u00a0BGB\nＧＢＢＧＧＢ ",
    '["WBWWGW", "WWBWGW", "GBGBGB", "GBBGGB"]',
    "WBWWGW-WWBWGW-GBGBGB-GBBGGB",
    HARDEST,
  ]) {
    assert.deepEqual(readBoards(text), { boards: [HARDEST], fault: null }, text);
  }
  assert.equal(readBoards(`2\n${HARDEST}\n\n${HARDEST}`).boards.length, 2);
});

test("pasting a board again starts it again, and the case named is the one on the board", () => {
  const pasted = readBoards(`${hdu.read({}).start}\n${HARDEST}`);
  const played = take(setUp(initial(hdu), HARDEST), "L0");
  assert.deepEqual(caseOnBoard(played, pasted, 1), { number: 2, note: "" });

  const again = setUp(played, HARDEST);
  assert.deepEqual(again.work.steps, []);
  assert.equal(caseOnBoard(again, pasted, 2).note, "Case 2 of 2 is set up.");
  assert.equal(caseOnBoard(begin(again, "WBG".repeat(8)), pasted, 2).number, null);
});

test("text that is no board is refused with its place", () => {
  for (const [text, fault] of [
    ["GWGGWW\nBBBBBW\nGBBBG\nWGGGWW", "Row 2 has 5 cells; a row has 6."],
    ["WBWW GWWW BWGW GBGB GBGB BGGB", "Case 1, row 0 has 4 cells; a row has 6."],
    [`${HARDEST}\nWBWWGW WWBXGW`, "Case 2, row 1 has “X”; a cell is W, B or G."],
    ["WBWWGW WWBWGW", "The text has 2 rows; a board has 4."],
    [`3\n${HARDEST}`, "The count is “3”, but the text has 1 board."],
  ]) {
    assert.deepEqual(readBoards(text), { boards: [], fault });
  }
});

test("a link takes each value in the forms that the service takes", () => {
  const clean = "rows=3&colours=0-01-1.0&target=1-x1-111&rule=ONCE&discs=L1&steps=DL.UR&at=0";
  for (const typed of [
    "colours=0-01-1.0&target=1-X1-1.1&rule=once&discs=l1&steps=dl,ur",
    "colors=0/01/1.0&target=1 ?1 111&level=1&discs=L1&steps=DLUR",
    "rows=3.0&colours=0011.0&target=1;x 1;1 1 1&rule=Once&discs=L1&steps=down left, UP_RIGHT",
  ]) {
    assert.equal(new Player(typed).link, clean);
  }
  assert.equal(new Player("rows=2&target=0").link, "rows=2&target=0-00&rule=TOGGLE");
  assert.deepEqual(hdu.stepsIn("left 1, up 4.d0R2 jump"), ["L1", "U4", "D0", "R2", "jump"]);
});
