// @ts-check
/** Enemies as the fields of a link, such as `enemy0=snake.1-0.2-1&pace0=3.2`. */
import { badField, refuseOthers, wholeNumber } from "../state/link.js";
import { DRIFTS, KINDS, MAX_ENEMIES, MAX_PATH, MAX_WANDER } from "./enemies.js";
import { longestCycle, PACE_FORM, readPace } from "./pace.js";

/** @import { Fields } from "../state/link.js" */
/** @import { Enemy } from "./enemies.js" */

/**
 * @param {Enemy} enemy
 * @param {number} index
 * @returns {[string, string][]}
 */
export function writeEnemy({ kind, path, pace, paceCycle, wander }, index) {
  const fields = {
    enemy: [kind, ...path.map(({ row, col }) => `${row}-${col}`)].join("."),
    ...(pace.join() !== "1" && { pace: pace.join(".") }),
    ...(paceCycle > 1 && { paceCycle: String(paceCycle) }),
    ...(wander.length > 0 && { wander: wander.join(".") }),
  };
  return Object.entries(fields).map(([name, value]) => [name + index, value]);
}

/**
 * @param {Fields} fields any that is not an enemy's is refused
 * @returns {Enemy[]}
 */
export function readEnemies(fields) {
  const others = { ...fields };
  const enemies = [];
  for (let index = 0; index < MAX_ENEMIES; index++) {
    /** @type {(field: string, fallback: string) => [name: string, value: string]} */
    const take = (field, fallback) => {
      delete others[field + index];
      return [field + index, fields[field + index] ?? fallback];
    };
    if (`enemy${index}` in fields) {
      const way = readPath(...take("enemy", ""));
      const pace = readPaceField(...take("pace", "1"));
      const paceCycle = wholeNumber(...take("paceCycle", "1"), 1, longestCycle(pace));
      enemies.push({ ...way, pace, paceCycle, wander: readWander(...take("wander", "")) });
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
  const [kind = "", ...places] = value.toLowerCase().split(".");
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

/**
 * @param {string} name
 * @param {string} value
 */
function readPaceField(name, value) {
  const pace = readPace(value);
  if (!pace) {
    throw badField(name, value, `${PACE_FORM}, such as 3.2`);
  }
  return pace;
}

/**
 * @param {string} name
 * @param {string} value
 */
function readWander(name, value) {
  const words = value.toUpperCase().match(/[^\s.,]+/g) ?? [];
  if (words.length > MAX_WANDER || !words.every((word) => DRIFTS.has(word))) {
    throw badField(name, value, `up to ${MAX_WANDER} of ${[...DRIFTS.keys()].join(", ")}`);
  }
  return [...words];
}
