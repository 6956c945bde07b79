// @ts-check
/** Undo and redo, for any kind of work. */

/**
 * @template W
 * @typedef {object} History
 * @property {W} work
 * @property {readonly W[]} past what undo restores, latest last
 * @property {readonly W[]} future what redo restores, nearest last
 * @property {symbol | null} gesture the changes of one gesture are undone together
 */

const UNDO_DEPTH = 500;

/** @type {<W>(before: History<W>, work: W, gesture: symbol | null) => History<W>} */
export const record = (before, work, gesture) => {
  const continued = gesture !== null && gesture === before.gesture;
  const past = continued ? before.past : [...before.past, before.work].slice(-UNDO_DEPTH);
  return { work, past, future: [], gesture };
};

/** @type {<W>(history: History<W>) => History<W> | null} */
export const undone = ({ work, past, future }) => {
  const before = past.at(-1);
  return before
    ? { work: before, past: past.slice(0, -1), future: [...future, work], gesture: null }
    : null;
};

/** @type {<W>(history: History<W>) => History<W> | null} */
export const redone = ({ work, past, future }) => {
  const after = future.at(-1);
  return after
    ? { work: after, past: [...past, work], future: future.slice(0, -1), gesture: null }
    : null;
};
