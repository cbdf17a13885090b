/** The pieces that several screens share: dice, badges, buttons and the list of players. */

/** @import { Child } from "./dom.js" */
/** @import { Advice, Seat, Send, View } from "./types.js" */
import { part } from "./dom.js";
import { _ } from "./words.js";

/** The cells of a 3 by 3 grid that have a pip, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/**
 * Return the picture of a die, which is blank for the face 0.
 * @param {number} face
 * @param {string} [key] A new key makes the die tumble.
 */
export function die(face, key) {
  const pips = CELLS.map((cell) => part("i", { class: PIPS[face]?.includes(cell) ? "pip" : "" }));
  return part("span.die", { class: `face-${face} ${key ? "thrown" : ""}`, key, "aria-hidden": true }, pips);
}

/** @param {number[]} faces */
export function smallDice(faces) {
  const label = `${_("dice")}: ${faces.join(", ")}`;
  return (
    faces.length > 0 &&
    part(
      "span.small-dice",
      { role: "img", "aria-label": label },
      faces.map((face) => die(face)),
    )
  );
}

/** @param {Seat} seat */
export function badge(seat) {
  const initial = [...seat.name][0]?.toUpperCase();
  return part(
    "span.badge",
    { class: seat.rival ? "rival" : "", "--colour": seat.colour, "aria-hidden": true },
    initial,
  );
}

/**
 * Return a button. One that is off keeps its place in the order of focus.
 * @param {string} id
 * @param {Child | Child[]} label
 * @param {(() => void) | false} press
 * @param {string} look
 */
export function button(id, label, press, look = "") {
  const attributes = { id, type: "button", class: look, "aria-disabled": !press, onclick: press || null };
  return part("button.button", attributes, label);
}

/** @param {View} view */
export function byRank(view) {
  const rows = view.seats.map((seat, number) => ({ seat, number, total: view.totals[number] ?? 0 }));
  return rows.sort((one, other) => one.seat.rank - other.seat.rank);
}

/**
 * Return everyone's name, state, dice and total, the leader first.
 * @param {View} view
 * @param {Send} send
 */
export function players(view, send) {
  const rows = byRank(view).map(({ seat, number, total }) =>
    part(
      "li",
      { class: `${number === view.seat ? "own" : ""} ${view.awaited.includes(number) ? "awaited" : ""}` },
      badge(seat),
      part("span.who", {}, part("bdi.name", {}, seat.name), part("span.note", {}, seat.note)),
      view.started && !view.finished && smallDice(seat.dice),
      view.started && part("span.points", {}, total),
      number !== view.seat &&
        canSendAway(view, seat) &&
        sendAwayButton(seat, () => send({ do: "send-away", seat: number })),
    ),
  );
  const watchers = view.watchers.length > 0 && _("watching", { names: view.watchers.join(", ") });
  return part(
    "section.players",
    { "aria-label": _("atTable") },
    part("ol", {}, rows),
    watchers && part("p.muted", {}, watchers),
  );
}

/**
 * Return whether this page may send someone away: between games, or if their phone is gone.
 * @param {View} view
 * @param {Seat} seat
 */
function canSendAway(view, seat) {
  const isPlaying = view.started && !view.finished;
  return view.is_host && seat.present && !seat.rival && !(isPlaying && seat.connected);
}

/**
 * @param {Seat} seat
 * @param {() => void} sendAway
 */
function sendAwayButton(seat, sendAway) {
  const label = _("sendAway", { name: seat.name });
  const onclick = () => confirm(label) && sendAway();
  return part("button.button.small", { type: "button", "aria-label": label, title: label, onclick }, "×");
}

/** @param {Advice} advice */
export function adviceLines(advice) {
  return [
    part("strong", {}, advice.words),
    " ",
    advice.plain,
    advice.odds && part("span.odds", {}, " ", advice.odds),
  ];
}

export function logo() {
  return part("div.logo", { "aria-hidden": true }, die(5), part("span", {}, _("title")));
}
