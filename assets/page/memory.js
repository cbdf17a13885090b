/** What the browser keeps through a reload. One that is set to keep nothing still plays. */

/** @type {Map<string, string>} */
const known = new Map();

/**
 * Return what this tab last kept under a name, or else what any tab did. So two tabs can have two seats.
 * @param {string} name
 */
export function recall(name) {
  try {
    return (
      known.get(name) ??
      sessionStorage.getItem(`yacht ${name}`) ??
      localStorage.getItem(`yacht ${name}`) ??
      ""
    );
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value An empty value forgets it.
 */
export function remember(name, value) {
  known.set(name, value);
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`yacht ${name}`, value);
  } catch {
    // It is kept until the page is closed.
  }
}
