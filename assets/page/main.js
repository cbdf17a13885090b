/** The page: finding a table, keeping a seat at it, and showing the screen that fits. */

/** @import { Child } from "./dom.js" */
/** @import { Reply, View } from "./types.js" */
/** @import { Choices } from "./words.js" */
import { part, say, show } from "./dom.js";
import { codeScreen, nameScreen, openScreen } from "./entry.js";
import { takeKey } from "./keys.js";
import { Link } from "./link.js";
import { lobbyScreen, podiumScreen } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { logo } from "./parts.js";
import { playScreen } from "./play.js";
import { Turn } from "./turn.js";
import { _, loadWords } from "./words.js";

/** The errors that end a visit to a table, and whether each means that the seat is gone for good. */
const ENDINGS = new Map([
  ["no-such-table", true],
  ["table-closed", true],
  ["sent-away", true],
  ["table-locked", false],
  ["too-many-guesses", false],
  ["opened-elsewhere", false],
]);

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const link = new Link(greet, hear, lose);

/** @type {Choices | null} */
let choices = null;
/** The code of the table that the page is at, or is trying to reach. */
let code = "";
/** The code of the last table, to offer again. */
let lastCode = "";
let isOpening = false;
/** @type {object | null} A request to open a table, until the socket is there to take it. */
let opening = null;
/** @type {string[] | null} */
let names = null;
/** @type {Turn | null} */
let turn = null;
/** Why the table cannot be reached just now, or nothing while it can. */
let outage = "";
let fault = "";
let screenShown = "";

/** Start again from the address's fragment, which holds a table's code or the server's key. */
function followAddress() {
  const fragment = location.hash.slice(1);
  if (fragment.startsWith("key=")) {
    remember("key", fragment.slice("key=".length));
    history.replaceState(null, "", location.pathname);
    isOpening = choices !== null;
  }
  visit(fragment.startsWith("key=") ? "" : fragment);
}

/** @param {string} typed A table's code, or nothing to leave the table. */
function visit(typed) {
  lastCode = code || lastCode;
  code = typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
  names = null;
  turn = null;
  fault = "";
  outage = "";
  if (code) {
    isOpening = false;
    history.replaceState(null, "", `#${code}`);
    link.connect();
  } else {
    link.close();
  }
  draw();
}

/** Say who this is, on a socket that has just opened. */
function greet() {
  const token = recall(`seat ${code}`);
  outage = "";
  if (turn) turn.isSent = false;
  fault = "";
  const rejoin = { do: "join", table: code, token, unattended: document.hidden };
  link.send(opening ?? (token ? rejoin : { do: "look", table: code }));
  opening = null;
}

function lose() {
  outage ||= _("offline");
  draw();
}

/** @param {object} message */
function send(message) {
  fault = "";
  if (!link.send(message) && turn) turn.isSent = false;
  draw();
}

/** @param {Reply} reply */
function hear(reply) {
  if (reply.token) remember(`seat ${code}`, reply.token);
  if (reply.names) names = reply.names;
  if (reply.view) see(reply.view);
  if (reply.hint && reply.hint.step === turn?.view.step) turn.takeHint(reply.hint);
  if (reply.warning && reply.warning.step === turn?.view.step) turn.takeWarning(reply.warning);
  if (reply.solving) turn?.awaitHint();
  if (reply.table) visit(reply.table);
  if (reply.left) forgetSeat();
  if (reply.error) refused(reply.error, reply.message ?? "");
  draw();
}

function forgetSeat() {
  remember(`seat ${code}`, "");
  visit(code);
}

/**
 * @param {string} error
 * @param {string} message
 */
function refused(error, message) {
  if (turn) turn.isSent = false;
  if (error === "no-such-seat") forgetSeat();
  if (ENDINGS.get(error)) remember(`seat ${code}`, "");
  if (ENDINGS.has(error)) visit("");
  if (error === "no-such-table" || error === "table-closed") lastCode = "";
  if (error === "not-joined") link.connect();
  if (error === "wrong-key") remember("key", "");
  if (error === "table-paused") outage = message;
  if (!code) link.close();
  fault = message;
}

/**
 * Take in a new view, and tell a screen reader what has changed.
 * @param {View} view
 */
function see(view) {
  const before = turn?.view;
  const isNew = !before || before.step !== view.step || before.seat !== view.seat;
  if (!turn || isNew || before.may_move !== view.may_move) {
    turn = new Turn(view, code, send, draw);
    fault = "";
  }
  turn.view = view;
  const hasNewDice = view.dice.length > 0 && (isNew || before.rolls_left !== view.rolls_left);
  say(
    view.news !== before?.news && view.news,
    view.finished && !before?.finished && (view.podium?.served_win || view.podium?.headline),
    hasNewDice && `${_("dice")}: ${view.dice.join(", ")}.`,
    hasNewDice && view.may_move && `${view.rolls_words}.`,
    hasNewDice && view.may_move && offers(view),
    (view.may_move ? isNew : before?.may_move !== false || view.awaited.length < 2) &&
      view.status !== before?.status &&
      view.status,
  );
  if (isNew && view.may_move) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    if (document.activeElement?.matches("[data-box]")) page.focus({ preventScroll: true });
  }
  document.title = view.may_move ? `● ${_("title")}` : _("title");
}

/**
 * Return the notes on the boxes that can score, such as "Full house: first roll +5."
 * @param {View} view
 */
function offers({ boxes, notes, sheet }) {
  const noted = boxes.filter((box) => notes?.[box.id] && !sheet?.locked.includes(box.id));
  return noted.map((box) => `${box.name}: ${notes?.[box.id]}.`).join(" ");
}

/** @returns {[name: string, parts: Child[]]} */
function screen() {
  const view = turn?.view;
  if (turn && view?.finished) return ["podium", podiumScreen(turn)];
  if (turn && view?.started) return ["play", playScreen(turn)];
  if (view) return ["lobby", lobbyScreen(view, send, choices !== null)];
  if (names) return ["name", nameScreen(names, recall("name"), join)];
  if (code) return ["wait", [logo(), part("h1", {}, _("connecting"))]];
  if (choices && isOpening) return ["open", openScreen(choices, recall("key"), open, complain)];
  return ["code", codeScreen(lastCode, visit, choices && beginOpening)];
}

/** @param {string} name */
function join(name) {
  remember("name", name);
  send({ do: "join", table: code, name });
}

function beginOpening() {
  isOpening = true;
  complain("");
}

/** @param {{key: string}} request */
function open(request) {
  remember("key", request.key);
  opening = { do: "open", ...request };
  link.connect();
}

/** @param {string} message */
function complain(message) {
  fault = message;
  draw();
}

function draw() {
  const [name, parts] = screen();
  const notice = outage || fault;
  page.classList.toggle("colours", Boolean(turn?.view.colours.length));
  show(page, [
    part("p.notice", { role: "alert" }, notice),
    part(`div.screen.${name}-screen`, { key: name, class: outage && "offline" }, parts),
  ]);
  if (name !== screenShown) {
    screenShown = name;
    window.scrollTo(0, 0);
    page.focus({ preventScroll: true });
  }
}

document.addEventListener("keydown", (event) => {
  if (screenShown === "play" && turn && takeKey(event, turn)) event.preventDefault();
});
window.addEventListener("hashchange", followAddress);
loadWords().then((loaded) => {
  choices = loaded;
  followAddress();
});
