/** A player's score sheet, with what the dice would score in each open box. */

/** @import { Turn } from "./turn.js" */
/** @import { Bonus, Box, Sheet } from "./types.js" */
import { part } from "./dom.js";
import { _ } from "./words.js";

/**
 * @param {Turn} turn
 * @param {Sheet} own
 */
export function sheet(turn, own) {
  const { boxes } = turn.view;
  const { bonus } = own;
  const isUpper = (/** @type {Box} */ box) => box.face > 0;
  const lines = boxes.map((box) => line(turn, box, own));
  const uppers = boxes.filter(isUpper).length;
  const all = [
    ...lines.slice(0, uppers),
    bonus && bonusLine(bonus),
    ...lines.slice(uppers),
    own.yacht_bonus > 0 &&
      part("p.line.extra", {}, label(_("yachtBonus")), part("span.points", {}, own.yacht_bonus)),
  ];
  const rows = Math.ceil(all.filter(Boolean).length / 2);
  return part("section.sheet", { "aria-label": _("sheet"), "--rows": rows }, all);
}

/**
 * @param {string} name
 * @param {string} [note]
 */
function label(name, note) {
  return part("span", {}, name, note && " ", note && part("small", {}, note));
}

/**
 * Return the upper bonus's line: what it has paid, and the way to its next step.
 * @param {Bonus} bonus
 */
function bonusLine({ points, so_far, target, next, note }) {
  const goal = next?.target ?? target;
  const isSettled = points > 0 && !next;
  return part(
    "p.line.extra",
    { "--share": `${Math.min(100, (100 * so_far) / goal)}%` },
    label(points && next ? `${_("bonus")} +${points}` : _("bonus"), note),
    part("span.points", {}, isSettled ? `+${points}` : `${so_far}/${goal}`),
  );
}

/**
 * Return a box's line: its points if it is filled, or what the dice would score there.
 * @param {Turn} turn
 * @param {Box} box
 * @param {Sheet} own
 */
function line(turn, box, own) {
  const { view } = turn;
  const written = own.points[box.id];
  const isLater = written === undefined && own.due !== null && own.due !== box.id;
  const state = isLater ? "later" : own.due === box.id ? "due" : own.locked.includes(box.id) ? "locked" : "";
  const gain = view.gains?.[box.id];
  const isChosen = turn.box === box.id || view.choice === `score ${box.id}`;
  const preview = gain === undefined ? "" : gain ? `+${gain}` : "0";
  const look = written === undefined ? (gain ? "offers" : "open") : "filled";
  return part(
    "button.line",
    {
      type: "button",
      "data-box": box.id,
      class: `${look} ${state} ${turn.hint?.box === box.id ? "best" : ""}`,
      disabled: written !== undefined || isLater,
      "aria-pressed": written === undefined ? isChosen : null,
      onclick: () => (turn.box === box.id && turn.canScore(box.id) ? turn.score(box.id) : turn.pick(box.id)),
    },
    label(box.name, view.notes?.[box.id]),
    turn.hint?.box === box.id && part("span.tag", {}, _("best")),
    part("span.points", {}, written ?? preview),
  );
}
