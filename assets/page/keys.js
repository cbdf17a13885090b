/** The game's keys, for a page on a laptop. */

/** @import { Turn } from "./turn.js" */

/**
 * Act on a key during a game, and return whether it was one of the game's.
 * @param {KeyboardEvent} event
 * @param {Turn} turn
 */
export function takeKey(event, turn) {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return false;
  const box = target.dataset.box ?? null;
  const isOnButton = target.matches(".button");
  const digit = /^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1];
  const press = (/** @type {() => void} */ action) => {
    document.getElementById("page")?.focus({ preventScroll: true }); // so that Tab next goes to the boxes
    if (!event.repeat) action();
    return true;
  };
  if (key === "Escape") return press(() => turn.thinkAgain());
  if (!turn.isOpen) return false;
  if (digit && turn.view.rolls_left) return press(() => Number(digit) <= 5 && turn.toggle(Number(digit)));
  if (digit) return focusOn(turn, turn.view.boxes.find((each) => each.face === Number(digit))?.id);
  if (key.toLowerCase() === "r" || (key === " " && !isOnButton)) return press(() => turn.roll());
  if (key.toLowerCase() === "h") return press(() => turn.askForHint());
  if (key === "Enter" && (box || !target.matches("button")))
    return press(() => turn.score(box ?? turn.boxLinedUp));
  const open = turn.view.boxes.map((each) => each.id).filter((id) => turn.canScore(id));
  const byPoints = [...open].sort(
    (one, other) => (turn.view.gains?.[other] ?? 0) - (turn.view.gains?.[one] ?? 0),
  );
  if (key === "Tab" && (box || (!event.shiftKey && !target.matches("button")))) {
    const next = byPoints[byPoints.indexOf(box ?? "") + (event.shiftKey ? -1 : 1)];
    if (!next && box && !event.shiftKey) document.getElementById("die-1")?.focus(); // on, out of the sheet
    return focusOn(turn, next) || (box !== null && !event.shiftKey);
  }
  if (key === "ArrowDown" || key === "ArrowUp") {
    const from = open.indexOf(box ?? "");
    return focusOn(
      turn,
      from < 0 ? byPoints[0] : open.at((from + (key === "ArrowUp" ? -1 : 1)) % open.length),
    );
  }
  return false;
}

/**
 * Pick a box and give it the focus. Return whether there is such a box to score in.
 * @param {Turn} turn
 * @param {string | undefined} box
 */
function focusOn(turn, box) {
  if (!box || !turn.canScore(box)) return false;
  turn.pick(box);
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-box="${CSS.escape(box)}"]`))?.focus();
  return true;
}
