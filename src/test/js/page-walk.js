/**
 * RandomWalkIT's seeded walk. It runs inside the page, presses the real controls, reads only what is
 * drawn, and has the real service judge that. It uses none of the page's own code.
 */
(() => {
  const all = (selector) => [...document.querySelectorAll(`.page:not([hidden]) :is(${selector})`)];
  const one = (selector) => all(selector)[0];
  const onPyramid = () => one(".pyramid") !== undefined;
  const BOARDS = "3 GWGGWW BBBBBW GBBBGW WGGGWW WBWWGW WWBWGW GBGBGB GBBGGB ";
  const answers = new Map();
  let state = 0;

  function below(n) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  }

  const pick = (list) => list[below(list.length)];

  function press(selector) {
    const shown = all(selector).filter((element) => element.checkVisibility());
    pick(shown)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }

  function enter(selector, value) {
    const field = one(selector);
    field.value = value ?? pick([...field.options]).value;
    field.dispatchEvent(new Event("input"));
    field.dispatchEvent(new Event("change"));
  }

  const LOOKS = [
    () => press('[data-action="hint"]'),
    () => press(".steps li"),
    () => one(".steps li:last-child")?.click(),
    () => press(".stage .transport .quiet"),
    () => press(".changes .quiet"),
    () => press(".tools input"),
  ];

  const CHANGES = [
    ...Array(3).fill(() => press('[data-action="solve"]')),
    ...Array(4).fill(() => press('.arrow:not([aria-disabled="true"])')),
    () => press(".answer > button, .tally button"),
    () => press(".arrow.best"),
  ];

  const PYRAMID_CHANGES = [
    () => press(".scene .place"),
    () => enter('[name="rows"]', 3 + below(2)),
    () => enter('[name="rule"]', pick(["ONCE", "TOGGLE", "TWICE"])),
    () => drawEnemy(() => press(".scene .place:not(.outside)")),
    () => drawEnemy(() => enter('[name="pace"]', pick(["1", "2", "3 2"]))),
  ];

  const BOARD_CHANGES = [
    () => press("button.tile"),
    () => enter("textarea", BOARDS + "WBG".repeat(8)),
    () => enter('[name="case"]', below(5)),
  ];

  function drawEnemy(change) {
    if (one('[value="enemy"]').checked) {
      enter('[name="enemy"]');
      change();
    } else {
      one('[value="enemy"]').click();
    }
  }

  /** Waits for the service, and stops any playback. */
  async function settle() {
    const card = one(".verdict");
    while (card.dataset.tone === "busy") {
      const { promise, resolve } = Promise.withResolvers();
      const watcher = new MutationObserver(resolve);
      watcher.observe(card, { attributeFilter: ["data-tone"] });
      await promise;
      watcher.disconnect();
    }
    one('.stage [aria-label="Pause"]')?.click();
  }

  async function ask(path, body) {
    const key = path + JSON.stringify(body);
    if (!answers.has(key)) {
      const headers = { "Content-Type": "application/json", Prefer: "wait=60" };
      const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
      answers.set(key, await response.json());
      same(`the status of ${key}`, response.status, 200);
    }
    return answers.get(key);
  }

  function same(what, shown, expected) {
    const [a, b] = [JSON.stringify(shown), JSON.stringify(expected)];
    if (a !== b) {
      throw new Error(`${what}: ${a} is not ${b}, at ${link()}`);
    }
  }

  const link = () => document.querySelector('nav [aria-current="page"]').hash;
  const labels = () => all(".scene .place:not(.outside), button.tile").map((e) => e.ariaLabel);
  const steps = () => all(".steps li").map((chip) => chip.textContent);
  const work = () => JSON.stringify([link(), labels(), steps()]);

  function command() {
    const [, path, body] = /^curl '(.*?)'.*-d '(.*)'$/s.exec(one(".curl pre").textContent);
    return { path, body: JSON.parse(body) };
  }

  /** The picture's command has the start. The service plays the steps that were taken from there. */
  async function replay() {
    one(".curl input").click();
    const { route: _, ...start } = command().body;
    one(".curl input").click();
    const route = steps().slice(0, one('[aria-label="Step"]').valueAsNumber);
    return {
      start,
      route,
      verified: await ask("qbert/verify", { ...start, route: route.join(" ") }),
    };
  }

  /** Gives the position on screen as the service has it, or null after a capture. */
  async function checkPyramid(title, checked) {
    const { start, route, verified } = await replay();
    const [, figure, letter] = /^Caught by (?:the )?(\w+) ?(.)?$/.exec(title) ?? [];
    same("the hop that is caught", figure ? route.length - 1 : null, verified.failedHop ?? null);
    if (figure) {
      const then = { ball: "LEAVE", guard: "REPEAT", egg: "CHASE", snake: "CHASE" }[figure];
      const alike = start.enemies.filter((enemy) => enemy.then === then);
      same(
        "the catcher",
        alike["ABCDEFGH".indexOf(letter ?? "A")],
        start.enemies[verified.caughtBy],
      );
      checked.captures++;
      return null;
    }
    const { colours, start: hopper, enemies } = verified.rest;
    const name = ({ row, col }) => `Row ${row}, col ${col}`;
    const holding = (words) =>
      labels().flatMap((label) => Array.from(label.matchAll(words), () => label.split(":")[0]));
    const standing = (enemies ?? [])
      .map(({ path }) => path[0])
      .filter(({ row, col }) => /\d/.test(colours[row]?.[col]));
    const drawn = labels().map((label) => /colour (\d)/.exec(label)?.[1] ?? ".");
    same("the colours", drawn.join(""), colours.join(""));
    same("the hopper", holding(/hopper is here/g), [name(hopper)]);
    same("the enemies", holding(/(?<!hopper) is here/g).sort(), standing.map(name).sort());
    same("the figures", all(".scene .figure:not(.absent)").length, standing.length);
    checked.amongEnemies += standing.length > 0;
    return verified.rest;
  }

  function checkBoard() {
    const board = all("button.tile").map((tile) => tile.dataset.colour);
    const number = one('.case:not([hidden]) [name="case"]')?.value;
    const start = new URLSearchParams(link().split("?")[1]).get("board").replaceAll("-", "");
    const pasted = one("textarea").value.replace(/[^WBG]/g, "");
    same("the case", number ? pasted.slice(24 * number - 24, 24 * number) : start, start);
    return { board: board.join("") };
  }

  async function check(checked) {
    const { tone } = one(".verdict").dataset;
    const [title, detail] = all(".verdict > *").map((line) => line.textContent);
    const position = onPyramid() ? await checkPyramid(title, checked) : checkBoard();
    const { path, body } = command();
    const lengthOf = async (request) => {
      const { length, distance } = await ask(path, request);
      return length ?? distance ?? null;
    };
    const [claim, shown] = /^(\d+) (?:hop|move)|^No route/m.exec(`${title}\n${detail}`) ?? [];
    const [, total] = (tone === "proved" && /^Solved in (\d+)/.exec(title)) || [];
    const [, before = 0] = /after (\d+)/.exec(one(".purpose").textContent) ?? [];
    if (claim && !/not proved/i.test(detail)) {
      same("the length", shown ? Number(shown) : null, await lengthOf(position));
      same("the command's length", await lengthOf(body), await lengthOf(position));
      checked.lengths++;
    } else if (total) {
      same("the finish", Number(total), Number(before) + (await lengthOf(body)));
      checked.finishes++;
    }
  }

  function checkUndo(before, checked) {
    const after = work();
    if (after !== before) {
      one('[data-action="undo"]').click();
      same("the work after undo", work(), before);
      one('[data-action="redo"]').click();
      same("the work after redo", work(), after);
      checked.undos++;
    }
  }

  globalThis.workOnScreen = work;

  /** Throws at the first disagreement. Otherwise it gives how many checks of each kind it made. */
  globalThis.walk = async ([seed, actions]) => {
    const checked = { lengths: 0, finishes: 0, undos: 0, captures: 0, amongEnemies: 0 };
    const changes = [...CHANGES, ...(onPyramid() ? PYRAMID_CHANGES : BOARD_CHANGES)];
    state = seed;
    for (let i = 0; i < actions; i++) {
      const [before, changing, at] = [work(), below(3) > 0, link()];
      pick(changing ? changes : LOOKS)();
      await settle();
      // Moving along the timeline, as a tool or a second Solve may, is no change to undo.
      const seeking = (hash) => hash.replace(/&at=\d+/, "");
      if (changing && seeking(link()) !== seeking(at)) {
        checkUndo(before, checked);
      }
      await settle();
      await check(checked);
      if (one(".steps .given") && below(4) === 0) {
        one(".steps li:last-child").click();
        await settle();
        await check(checked);
      }
    }
    return checked;
  };
})();
