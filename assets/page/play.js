/** The screen of a game: the sheet, the dice, the buttons and everyone's totals. */

/** @import { Turn } from "./turn.js" */
/** @import { View } from "./types.js" */
import { part } from "./dom.js";
import { adviceLines, badge, button, byRank, die, players } from "./parts.js";
import { sheet } from "./sheet.js";
import { _ } from "./words.js";

const PLACES = [1, 2, 3, 4, 5];

/** @param {Turn} turn */
export function playScreen(turn) {
  const { view } = turn;
  const dock = part("div.dock", {}, message(turn), tray(turn), buttons(turn));
  return [
    header(view),
    view.sheet && view.seats.length > 1 && totals(view),
    view.sheet && sheet(turn, view.sheet),
    dock,
    players(view, turn.send),
    view.sheet && part("p.keys.muted", {}, _("keys")),
  ];
}

/** @param {View} view */
function header(view) {
  const own = view.seat === null ? undefined : view.seats[view.seat];
  const place =
    own &&
    view.seats.length > 1 &&
    view.totals.some(Boolean) &&
    _("place", { place: own.rank, players: view.seats.length });
  return part(
    "header",
    {},
    own && badge(own),
    part(
      "h1",
      {},
      part("bdi.name", {}, view.name),
      " ",
      own && part("span.points", {}, view.totals[view.seat ?? 0]),
    ),
    part("p.muted", {}, view.words.progress, place && part("span", {}, " ", place)),
  );
}

/**
 * Return the strip of everyone's totals, for a glance. The list of players says the same, and more.
 * @param {View} view
 */
function totals(view) {
  const chips = byRank(view).map(({ seat, number, total }) =>
    part("span", { class: view.awaited.includes(number) ? "awaited" : "" }, badge(seat), total),
  );
  return part("div.totals", { "aria-hidden": true }, chips);
}

/**
 * Return what is said above the dice: the coach's words, a box's rule, or what to do next.
 * @param {Turn} turn
 */
function message({ view, warning, hint, box, isHintComing }) {
  const picked = view.boxes.find((each) => each.id === box);
  const isCalled = view.may_move && view.dice.length === 0;
  if (warning) return part("p.status.coach", {}, part("em", {}, _("secondLook")), " ", adviceLines(warning));
  if (hint && view.may_move && (!picked || hint.box === box))
    return part("p.status.coach", {}, adviceLines(hint));
  if (isHintComing) return part("p.status", {}, _("hintComing"));
  if (picked && !view.choice)
    return part("p.status", {}, part("strong", {}, picked.name), " · ", picked.rule);
  return part(
    "p.status",
    {},
    view.news && part("span.news", {}, view.news, " "),
    isCalled ? part("strong.called", {}, view.status) : view.status,
  );
}

/** @param {Turn} turn */
function tray(turn) {
  const { view } = turn;
  const own = view.seat === null ? undefined : view.seats[view.seat];
  const resting = view.pace === "turns" ? [] : (own?.dice ?? view.throw);
  const faces = view.dice.length ? view.dice : resting;
  const chosen = view.choice?.startsWith("roll") ? view.choice.split(" ").map(Number) : view.held;
  const throwId = `${view.words.progress} ${view.to_move} ${view.rolls_left}`;
  const dice = PLACES.map((place) => {
    const face = faces[place - 1] ?? 0;
    const isHeld = view.may_move ? view.rolls_left > 0 && turn.held.has(place) : chosen.includes(place);
    const isThrown = face > 0 && !view.held.includes(place) && (view.dice.length > 0 || !own);
    const shows = [face, view.colours[face - 1]].filter(Boolean).join(", ");
    return part(
      "button.place",
      {
        type: "button",
        id: `die-${place}`,
        "aria-label": `${_("die", { place })}${face ? `: ${shows}` : ""}`,
        "aria-pressed": isHeld,
        "aria-disabled": !turn.canHold,
        "--delay": `${place * 25}ms`,
        onclick: () => turn.toggle(place),
      },
      die(face, isThrown ? throwId : undefined),
      part("span.held", { "aria-hidden": true, "data-words": isHeld ? _("held") : "" }),
    );
  });
  const isYacht = view.dice.length > 0 && new Set(view.dice).size === 1;
  const cheer = isYacht && part("span.cheer", { key: throwId }, _("yacht"));
  return part(
    "div.tray",
    { role: "group", "aria-label": _("dice"), class: view.may_move ? "" : "waiting" },
    dice,
    cheer,
  );
}

/** @param {Turn} turn */
function buttons(turn) {
  const { view, send } = turn;
  const own = view.seat === null ? undefined : view.seats[view.seat];
  if (!own)
    return part(
      "div.buttons",
      {},
      button("leave", _("leave"), () => send({ do: "leave" }), "quiet"),
    );
  if (own.away)
    return part(
      "div.buttons",
      {},
      button("main", _("back"), () => send({ do: "back" }), "gold"),
    );
  if (turn.warning) {
    const onward = turn.lastMove.startsWith("roll") ? _("rollAnyway") : _("playIt");
    return part(
      "div.buttons",
      { key: "warning" },
      button("think-again", _("thinkAgain"), () => turn.thinkAgain(), "gold"),
      button("play-it", onward, () => turn.move(turn.lastMove, false)),
    );
  }
  const canGoOn = view.is_host && !view.may_move && view.awaited.length > 0;
  const goOn = () => confirm(`${view.status}\n${_("goOnAsk")}`) && send({ do: "go-on", moment: view.moment });
  const hint = view.help !== "none" && button("hint", _("hint"), turn.canHint && (() => turn.askForHint()));
  return part(
    "div.buttons",
    {},
    mainButton(turn),
    canGoOn ? button("go-on", _("goOn"), goOn, "quiet") : hint,
  );
}

/**
 * Return the big button, which makes the move that is lined up.
 * @param {Turn} turn
 */
function mainButton(turn) {
  const { view } = turn;
  const picked = view.boxes.find((box) => box.id === turn.boxLinedUp);
  if (!view.may_move)
    return button("main", view.pace === "together" ? `✓ ${_("ready")}` : _("roll"), false, "gold");
  if (picked && view.options[picked.id] !== undefined) {
    const label = _("score", { points: view.options[picked.id] ?? 0, box: picked.name });
    return button("main", label, turn.isOpen && !turn.isTumbling && (() => turn.score(picked.id)), "gold");
  }
  if (!view.rolls_left || turn.held.size === PLACES.length)
    return button("main", _("chooseBox"), false, "gold");
  const faces = PLACES.filter((place) => turn.held.has(place)).map((place) => view.dice[place - 1]);
  const roll = faces.length
    ? _("keep", { faces: faces.join(" ") })
    : _(view.dice.length ? "rollAll" : "roll");
  const label = [roll, " ", part("small", {}, view.rolls_words)];
  return button("main", label, turn.canRoll && (() => turn.roll()), "gold");
}
