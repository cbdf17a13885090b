/** A player's score sheet, with what the dice would score in each open box. */

/** @import { Turn } from "./turn.js" */
/** @import { Box, Sheet } from "./types.js" */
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
  const lines = boxes.map((box) => line(turn, box, own.points[box.id]));
  const progress = bonus && (bonus.points ? `+${bonus.points}` : `${bonus.so_far}/${bonus.target}`);
  const share = bonus ? `${Math.min(100, (100 * bonus.so_far) / bonus.target)}%` : "";
  const uppers = boxes.filter(isUpper).length;
  const extra = (/** @type {string} */ name, /** @type {string | number} */ value, share = "") =>
    part("p.line.extra", { "--share": share }, part("span", {}, name), part("span.points", {}, value));
  const all = [
    ...lines.slice(0, uppers),
    progress && extra(_("bonus"), progress, share),
    ...lines.slice(uppers),
    own.yacht_bonus > 0 && extra(_("yachtBonus"), own.yacht_bonus),
  ];
  const rows = Math.ceil(all.filter(Boolean).length / 2);
  return part("section.sheet", { "aria-label": _("sheet"), "--rows": rows }, all);
}

/**
 * Return a box's line: its points if it is filled, or what the dice would score there.
 * @param {Turn} turn
 * @param {Box} box
 * @param {number | undefined} written
 */
function line(turn, box, written) {
  const { view } = turn;
  const gain = view.gains?.[box.id];
  const isChosen = turn.box === box.id || view.choice === `score ${box.id}`;
  const preview = gain === undefined ? "" : gain ? `+${gain}` : "0";
  const look = written === undefined ? (gain ? "offers" : "open") : "filled";
  return part(
    "button.line",
    {
      type: "button",
      "data-box": box.id,
      class: `${look} ${turn.hint?.box === box.id ? "best" : ""}`,
      disabled: written !== undefined,
      "aria-pressed": written === undefined ? isChosen : null,
      onclick: () => (turn.box === box.id && turn.canScore(box.id) ? turn.score(box.id) : turn.pick(box.id)),
    },
    part("span", {}, box.name),
    turn.hint?.box === box.id && part("span.tag", {}, _("best")),
    part("span.points", {}, written ?? preview),
  );
}
