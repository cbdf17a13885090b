/** What the browser keeps through a reload. One that is set to keep nothing still plays. */

/** @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`yacht ${name}`) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

/**
 * @param {string} name
 * @param {string} value An empty value forgets it.
 */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(`yacht ${name}`, value);
    else localStorage.removeItem(`yacht ${name}`);
  } catch {
    fallback.set(name, value);
  }
}
