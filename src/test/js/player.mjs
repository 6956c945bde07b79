/** Someone at the Q*bert page, without the page. */
import {
  drawEnemy,
  editPlace,
  positionAt,
  qbert,
  Session,
  seek,
  take,
  useBrush,
  useTool,
  verdict,
} from "./playground.mjs";
import { Service } from "./service.mjs";

export class Player {
  constructor(query, service = new Service(), memory = null) {
    this.service = service;
    this.session = new Session(qbert, service, memory);
    this.session.load(Object.fromEntries(new URLSearchParams(query)), true);
  }

  get state() {
    return this.session.state;
  }

  get card() {
    return verdict(this.state);
  }

  get position() {
    return positionAt(this.state.work);
  }

  get steps() {
    return this.state.work.steps.join(" ");
  }

  get link() {
    return String(new URLSearchParams(this.session.link));
  }

  /** Runs an action of the state's with these arguments. */
  do(action, ...args) {
    this.session.update((state) => action(state, ...args));
  }

  hop(notation) {
    for (const step of notation.split(" ")) {
      this.do(take, step);
    }
  }

  edit(tool, row, col) {
    this.do(useTool, tool);
    this.do(editPlace, { row, col });
  }

  /** Puts down a new enemy, and taps the cubes of its path. */
  draw(kind, ...cubes) {
    this.do(useTool, "enemy");
    this.do(useBrush, kind);
    for (const [row, col] of cubes) {
      this.do(drawEnemy, { row, col });
    }
  }

  skipToEnd() {
    this.do(seek, Infinity);
  }

  async solve() {
    this.session.searches.solve();
    await this.service.settle();
  }

  async hint() {
    this.session.hint();
    await this.service.settle();
  }

  /** The same tab after a reload, which drops whatever the old page was waiting for. */
  reloaded() {
    this.service.held = [];
    return new Player(this.link, this.service, JSON.parse(JSON.stringify(this.session.memory)));
  }
}
