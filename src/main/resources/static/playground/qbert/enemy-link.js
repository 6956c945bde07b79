// @ts-check
/** Enemies as the fields of a link. */
import { badField, refuseOthers } from "../state/link.js";
import { KINDS, MAX_ENEMIES, MAX_PATH, PACE_FORM, readPace } from "./enemies.js";

/** @import { Fields } from "../state/link.js" */
/** @import { Enemy } from "./enemies.js" */

/**
 * @param {Enemy} enemy
 * @param {number} index
 * @returns {[string, string][]} such as `enemy0=snake.1-0.2-1&pace0=3.2`
 */
export function writeEnemy({ kind, path, pace }, index) {
  const places = path.map(({ row, col }) => `${row}-${col}`);
  /** @type {[string, string][]} */
  const fields = [[`enemy${index}`, [kind, ...places].join(".")]];
  return pace.join() === "1" ? fields : [...fields, [`pace${index}`, pace.join(".")]];
}

/**
 * @param {Fields} fields any that is not an enemy's is refused
 * @returns {Enemy[]}
 */
export function readEnemies(fields) {
  const others = { ...fields };
  const enemies = [];
  for (let index = 0; index < MAX_ENEMIES; index++) {
    const [name, paceName] = [`enemy${index}`, `pace${index}`];
    const { [name]: value, [paceName]: hops = "1" } = fields;
    if (value !== undefined) {
      const pace = readPace(hops.split("."));
      if (!pace) {
        throw badField(paceName, hops, `${PACE_FORM}, such as 3.2`);
      }
      enemies.push({ ...readPath(name, value), pace });
      delete others[name];
      delete others[paceName];
    }
  }
  refuseOthers(others);
  return enemies;
}

/**
 * @param {string} name
 * @param {string} value
 */
function readPath(name, value) {
  const [kind = "", ...places] = value.split(".");
  const path = places.flatMap((place) => {
    const [, row, col] = /^(-1|[1-9]?\d)-(-1|[1-9]?\d)$/.exec(place) ?? [];
    return row ? [{ row: Number(row), col: Number(col) }] : [];
  });
  if (!KINDS.has(kind) || path.length < Math.max(1, places.length) || path.length > MAX_PATH) {
    const kinds = [...KINDS.keys()].join(", ");
    throw badField(
      name,
      value,
      `one of ${kinds} with up to ${MAX_PATH} places, such as ball.1-0.2-1`,
    );
  }
  return { kind, path };
}
