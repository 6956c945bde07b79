// @ts-check
/** Keeps each page's work, answers and choices in this browser tab, across a reload. */

/** Changes with the shape of what is kept, so that a new release never reads an old one. */
const PREFIX = "hopwise-3:";

/**
 * @param {string} name
 * @returns {any} null if nothing is kept under that name
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} memory
 */
export function remember(name, memory) {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(memory));
  } catch {
    // Storage may be turned off or full. The link still holds the work.
  }
}

/**
 * Makes a field that is no part of any state keep its value.
 *
 * @template {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} F
 * @param {F} field its name is its own within its card
 */
export function keep(field) {
  const page = field.closest("[data-page]")?.getAttribute("data-page");
  const name = `${page} ${field.closest(".card")?.classList[0]} ${field.name}`;
  const property = field.type === "checkbox" ? "checked" : "value";
  Reflect.set(field, property, recall(name) ?? Reflect.get(field, property));
  field.addEventListener("input", () => remember(name, Reflect.get(field, property)));
  return field;
}
