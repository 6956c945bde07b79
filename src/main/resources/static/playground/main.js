// @ts-check
/** Shows the page that the address names, and keeps the address up to date: `#name?fields`. */
import { send } from "./api.js";
import { ArcadePage } from "./arcade/page.js";
import { Arcade } from "./arcade/session.js";
import { game as hdu } from "./hdu/game.js";
import { mount as mountHdu } from "./hdu/page.js";
import { game as qbert } from "./qbert/game.js";
import { mount as mountQbert } from "./qbert/page.js";
import { address, damaged } from "./state/link.js";
import { Session } from "./state/session.js";
import { find, onPress, set, write } from "./ui/dom.js";
import { recall, remember } from "./ui/memory.js";
import { connect } from "./ui/page.js";
import { quote } from "./words.js";

/**
 * What the address needs of a page's state.
 *
 * @typedef {Pick<Arcade, "link" | "load" | "refuse" | "turnTo" | "subscribe"> & {memory: unknown}} Linked
 */

/** Safari refuses more than a hundred changes to the history in thirty seconds. */
const SAVE_MILLIS = 350;
const TOAST_MILLIS = 3000;

/** @type {import("./state/line.js").Network} */
const network = { send, wait: (millis) => new Promise((resume) => setTimeout(resume, millis)) };

const home = puzzleTab(qbert, mountQbert);
const tabs = [home, arcadeTab(), puzzleTab(hdu, mountHdu)];
let shown = home;
/** @type {number | undefined} */
let saving;

// This fires as a link or Back changes the address. "hashchange" comes later, and a press or a save
// in between would still act on the page that was left.
addEventListener("popstate", () => open(false));
// Following a link must leave this page's latest state behind it in the history.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) {
    save();
  }
});
// A phone may discard a hidden tab without another event.
for (const event of ["visibilitychange", "pagehide"]) {
  addEventListener(event, rememberAll);
}
onPress(document, "link", copyLink);
// Back changes the puzzle, so it must not scroll away from it.
history.scrollRestoration = "manual";
catchUp();
open(true);

/**
 * @template P
 * @param {import("./state/game.js").Game<P>} game
 * @param {import("./ui/page.js").Mount<P>} mount
 */
function puzzleTab(game, mount) {
  const session = new Session(game, network, recall(game.name));
  const parts = tab(game.name, session);
  connect(parts.root, session, mount);
  return parts;
}

function arcadeTab() {
  const arcade = new Arcade(network, recall("arcade"));
  const parts = tab("arcade", arcade);
  new ArcadePage(parts.root, arcade);
  return parts;
}

/**
 * A page, and its link in the header, which always leads to the page's latest state.
 *
 * @param {string} name
 * @param {Linked} session
 */
function tab(name, session) {
  const root = find(document, `[data-page="${name}"]`, HTMLElement);
  const link = find(document, `nav [href="#${name}"]`, HTMLAnchorElement);
  link.hash = address(name, session.link);
  session.subscribe(() => {
    const latest = address(name, session.link);
    if (link.hash !== latest) {
      link.hash = latest;
      saving ??= setTimeout(save, SAVE_MILLIS);
    }
  });
  return { name, root, link, session };
}

function save() {
  if (saving !== undefined) {
    history.replaceState(null, "", shown.link.hash);
  }
  cancelSave();
}

function cancelSave() {
  clearTimeout(saving);
  saving = undefined;
}

function rememberAll() {
  for (const { name, session } of tabs) {
    remember(name, session.memory);
  }
  remember(
    "unsaved",
    saving === undefined ? null : { old: location.hash, latest: shown.link.hash },
  );
}

/** A reload can come before the address is saved. It then asks for the old one, but means the latest. */
function catchUp() {
  const unsaved = recall("unsaved");
  if (unsaved?.old === location.hash) {
    history.replaceState(null, "", unsaved.latest);
  }
}

async function copyLink() {
  const toast = find(document, ".toast", HTMLOutputElement);
  history.replaceState(null, "", shown.link.hash);
  try {
    await navigator.clipboard.writeText(location.href);
    write(toast, "Link copied");
  } catch {
    // Browsers offer the clipboard only over HTTPS and on localhost.
    write(toast, "This page may not use the clipboard. The link is in the address bar.");
  }
  setTimeout(write, TOAST_MILLIS, toast, "");
}

/** @param {boolean} first */
function open(first) {
  const [, name = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const named = name === "" ? home : tabs.find((each) => each.name === name.toLowerCase());
  shown = named ?? shown;
  for (const { root, link, session } of tabs) {
    root.hidden = root !== shown.root;
    set(link, { "aria-current": root.hidden ? "false" : "page" });
    session.turnTo(!root.hidden);
  }
  document.title = `${shown.link.textContent} · Hopwise`;
  scrollTo(0, 0);
  if (!named) {
    const names = tabs.map((each) => each.name).join(", ");
    shown.session.refuse(
      damaged(`It names the puzzle ${quote(name)}, which is not one of ${names}.`),
    );
  } else if (location.hash !== shown.link.hash) {
    shown.session.load(Object.fromEntries(new URLSearchParams(query)), first);
  }
  // The address stays as it was given, damaged or not, until something changes.
  cancelSave();
}
