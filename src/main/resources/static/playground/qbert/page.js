// @ts-check
/** The part of the page that is Q*bert's own: the pyramid, its controls and the search view. */

import { address } from "../state/link.js";
import { say, take } from "../state/state.js";
import { positionAt } from "../state/work.js";
import { find, part, set } from "../ui/dom.js";
import { Brush } from "./brush.js";
import { editPlace } from "./edits.js";
import { hasChance } from "./enemies.js";
import { brushOf, drawEnemy } from "./enemy-edits.js";
import { Legend } from "./legend.js";
import { writeStart } from "./link.js";
import { blamed } from "./marks.js";
import { Pad } from "./pad.js";
import { stepInto } from "./puzzle.js";
import { tooFar } from "./report.js";
import { Settings } from "./settings.js";
import { Stage } from "./stage.js";
import { exactThreats, hop } from "./turn.js";
import { Watch } from "./watch.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/** @type {import("../ui/page.js").Mount<Puzzle>} */
export function mount(root, store) {
  part(root, "scene");
  part(root, "pad");
  const stage = new Stage(root, press);
  const pad = new Pad(root, hopBy, ".scene, .pad");
  const legend = new Legend(root);
  const settings = new Settings(root, store);
  const brush = new Brush(find(root, ".brush", HTMLElement), store);
  const watch = new Watch(find(root, ".watch", HTMLDetailsElement), store);

  /** @param {Cube} place */
  function press(place) {
    const { tool, work } = store.state;
    const step = stepInto(positionAt(work), place);
    if (tool !== "play") {
      store.update((state) => (tool === "enemy" ? drawEnemy : editPlace)(state, place));
    } else if (step) {
      hopBy(step);
    } else {
      store.update((state) => say(state, tooFar(positionAt(work))));
    }
  }

  /** @param {string} step */
  function hopBy(step) {
    if (hop(positionAt(store.state.work), step) === null) {
      stage.hopper.balk();
    }
    store.update((state) => take(state, step));
  }

  return (scene) => {
    const { state } = store;
    const { index, enemy } = brushOf(state);
    const trail = scene.tool === "play" ? scene.ahead.map(({ start }) => start) : [];
    const traced = scene.tool === "enemy" && enemy ? index : -1;
    const { position, advice } = scene;
    stage.draw({ ...scene, trail, traced, threats: exactThreats(position) }, blamed(state));
    pad.draw(position, advice, (step) => hop(position, step) !== null);
    legend.draw(state.work.start);
    root.classList.toggle("chancy", hasChance(position));
    const round = { ...writeStart(state.work.start), arrivals: "none" };
    set(find(root, ".to-arcade", HTMLElement), { href: address("arcade", round) });
    settings.draw(state.work);
    brush.draw(state);
    watch.draw(state);
  };
}
