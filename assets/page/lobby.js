/** The screens between games: waiting for the first, and the podium after each. */

/** @import { Turn } from "./turn.js" */
/** @import { Result, Send, View } from "./types.js" */
import { part, say } from "./dom.js";
import { adviceLines, badge, button, byRank, die, logo, players, smallDice } from "./parts.js";
import { sheet } from "./sheet.js";
import { _ } from "./words.js";

/**
 * @param {View} view
 * @param {Send} send
 * @param {boolean} isServed Whether the table is on a server, where friends need its link.
 */
export function lobbyScreen(view, send, isServed) {
  return [
    logo(),
    part("h1", {}, view.words.pace),
    part("p.muted", {}, view.words.about_pace),
    part("p.status", {}, view.status),
    isServed && invitation(),
    view.is_host && button("start", _("start"), () => send({ do: "start" }), "gold"),
    players(view, send),
    part("section.card", {}, part("h2", {}, view.words.rules), part("p", {}, view.words.about_rules)),
    button("leave", _("leave"), () => send({ do: "leave" }), "quiet"),
  ];
}

/**
 * @param {Turn} turn
 */
export function podiumScreen(turn) {
  const { view, send } = turn;
  const own = view.seat === null ? undefined : view.seats[view.seat];
  const place = own && _("place", { place: own.rank, players: view.seats.length });
  const steps = byRank(view)
    .slice(0, 3)
    .map(({ seat, total }, index) =>
      part(
        "div",
        { class: `place-${index + 1} rank-${seat.rank}` },
        badge(seat),
        part("bdi.name", {}, seat.name),
        part("span.step", {}, total),
      ),
    );
  const best = view.podium?.played_best;
  return [
    part("h1.headline", {}, view.podium?.headline),
    servedWin(view),
    part("div.podium", { "aria-hidden": true }, steps),
    place &&
      view.seats.length > 1 &&
      part("p.own-place", {}, `${view.name} ${view.totals[view.seat ?? 0]} · ${place}`),
    best === null && part("p.muted", {}, _("workingOut")),
    best && part("section.card", {}, part("h2", {}, _("playedBest")), part("p", {}, best)),
    view.result && ownResult(view.result),
    view.is_host
      ? button("start", _("again"), () => send({ do: "start" }), "gold")
      : part("p.status", {}, view.status),
    players(view, send),
    view.sheet && part("h2", {}, _("sheet")),
    view.sheet && sheet(turn, view.sheet),
    button("download", _("download"), () => download(view), "quiet"),
    button("leave", _("leave"), () => send({ do: "leave" }), "quiet"),
  ];
}

/**
 * Return the five alike that ended the game on a first roll, if any did.
 * @param {View} view
 */
function servedWin({ podium, seats }) {
  const dice = seats[podium?.served_winner ?? -1]?.dice;
  const thrown = dice?.map((face, index) =>
    part("span.place", { "--delay": `${index * 90}ms` }, die(face, "served")),
  );
  return (
    thrown && part("section.served", {}, part("div.tray", {}, thrown), part("p", {}, podium?.served_win))
  );
}

/** @param {Result} result */
function ownResult({ verdict, accuracy, idea }) {
  return part(
    "section.card.paper",
    { id: "result" },
    part("p", {}, part("strong", {}, verdict)),
    part("p.note", {}, accuracy),
    part("h2", {}, idea ? _("oneThing") : _("nothingToLearn")),
    idea && [
      part("h3", {}, idea.title),
      smallDice(idea.dice),
      part("p.note", {}, idea.played),
      part("p", {}, adviceLines(idea)),
    ],
  );
}

function invitation() {
  /** @param {MouseEvent} event */
  async function copy({ target }) {
    /** @type {HTMLInputElement | null} */ (document.querySelector("#link"))?.select();
    if (navigator.clipboard) await navigator.clipboard.writeText(location.href);
    else if (!document.execCommand("copy")) return; // a page over plain HTTP has no clipboard
    if (target instanceof HTMLElement) target.textContent = _("copied");
    say(_("copied"));
  }
  return part(
    "div.field.invitation",
    {},
    part("label", { for: "link" }, _("link")),
    part("input", { id: "link", readonly: true, value: location.href }),
    part("button.button", { type: "button", onclick: copy }, _("copy")),
    /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && part("p.note", {}, _("localLink")),
  );
}

/**
 * Save the game as an export, which the desktop game imports.
 * @param {View} view
 */
function download(view) {
  const file = new Blob([JSON.stringify({ format: 2, games: view.records })], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `yacht-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}
