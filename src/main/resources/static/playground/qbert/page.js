// @ts-check
/** The part of the page that is Q*bert's own: the pyramid, its controls and the search view. */
import { say, take } from "../state/state.js";
import { positionAt } from "../state/work.js";
import { find } from "../ui/dom.js";
import { Brush } from "./brush.js";
import { editPlace } from "./edits.js";
import { brushOf, drawEnemy } from "./enemy-edits.js";
import { blamed } from "./marks.js";
import { Pad } from "./pad.js";
import { HOPS, nameOf, same, towards } from "./puzzle.js";
import { Settings } from "./settings.js";
import { Stage } from "./stage.js";
import { hop } from "./turn.js";
import { Watch } from "./watch.js";

/** @import { Cube, Puzzle } from "./puzzle.js" */

/** @type {import("../ui/page.js").Mount<Puzzle>} */
export function mount(root, store) {
  const stage = new Stage(root, press);
  const pad = new Pad(root, hopBy);
  const settings = new Settings(root, store);
  const brush = new Brush(find(root, ".brush", HTMLElement), store);
  const watch = new Watch(find(root, ".watch", HTMLDetailsElement), store);

  /** @param {Cube} place */
  function press(place) {
    const { tool, work } = store.state;
    const { start } = positionAt(work);
    const step = [...HOPS.keys()].find((each) => same(towards(start, each), place));
    if (tool !== "play") {
      store.update((state) => (tool === "enemy" ? drawEnemy : editPlace)(state, place));
    } else if (step) {
      hopBy(step);
    } else {
      store.update((state) => say(state, `Tap a cube next to the hopper, at ${nameOf(start)}.`));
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
    stage.draw({ ...scene, trail, traced }, blamed(state));
    pad.draw(scene);
    settings.draw(state.work);
    brush.draw(state);
    watch.draw(state);
  };
}
