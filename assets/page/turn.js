/** What a player has lined up for their present decision, and sending it as a move. */

/** @import { Advice, Send, View } from "./types.js" */
import { say } from "./dom.js";
import { recall, remember } from "./memory.js";
import { _ } from "./words.js";

/** How long new dice tumble. No move is taken meanwhile, so a double tap cannot throw them away unseen. */
const TUMBLE_MILLISECONDS = 450;
const DICE = 5;

export class Turn {
  /**
   * @param {View} view
   * @param {string} code The table's code.
   * @param {Send} send
   * @param {() => void} draw
   */
  constructor(view, code, send, draw) {
    this.view = view;
    this.send = send;
    this.draw = draw;
    this.id = `${code} ${view.seat} ${view.step}`;
    const [id, places = ""] = recall("held").split("/");
    /** The places of the held dice, from 1. A reload keeps them. */
    this.held = new Set(id === this.id ? [...places].map(Number) : view.held);
    /** @type {string | null} The box that has been tapped. */
    this.box = null;
    /** @type {Advice | null} */
    this.hint = null;
    /** @type {Advice | null} The coach's doubt about `lastMove`. */
    this.warning = null;
    this.lastMove = "";
    this.isHintComing = false;
    this.isSent = false;
    this.isTumbling = view.may_move;
    setTimeout(() => this.change(() => (this.isTumbling = false)), TUMBLE_MILLISECONDS);
  }

  get isOpen() {
    return this.view.may_move && !this.isSent && !this.warning;
  }

  get canHold() {
    return this.isOpen && this.view.dice.length > 0 && this.view.rolls_left > 0;
  }

  get canRoll() {
    return this.isOpen && !this.isTumbling && this.view.rolls_left > 0 && this.held.size < DICE;
  }

  get canHint() {
    return this.isOpen && this.view.dice.length > 0 && this.view.help !== "none";
  }

  /** The box that the next press scores: the one tapped, or after the last roll a forced order's. */
  get boxLinedUp() {
    return this.box ?? (this.view.rolls_left ? null : (this.view.sheet?.due ?? null));
  }

  /** @param {string | null} box */
  canScore(box) {
    return this.isOpen && box !== null && this.view.options[box] !== undefined;
  }

  /** @param {number} place */
  toggle(place) {
    if (!this.canHold) return;
    if (!this.held.delete(place)) this.held.add(place);
    this.hold(this.held);
  }

  /** @param {string | null} box */
  pick(box) {
    this.change(() => (this.box = box));
  }

  roll() {
    if (this.canRoll) this.move(["roll", ...[...this.held].sort()].join(" "));
  }

  /** @param {string | null} box */
  score(box) {
    if (this.canScore(box) && !this.isTumbling) this.move(`score ${box}`);
  }

  askForHint() {
    if (this.canHint) this.send({ do: "hint" });
  }

  awaitHint() {
    this.change(() => (this.isHintComing = true));
    say(_("hintComing"));
  }

  /**
   * Show a hint, and line its move up, so that the next press makes it.
   * @param {Advice} hint
   */
  takeHint(hint) {
    this.hint = hint;
    this.isHintComing = false;
    if (hint.box) this.pick(hint.box);
    else this.hold(new Set(hint.keep));
    say(hint.words, hint.plain, hint.odds);
  }

  /** @param {Advice} warning */
  takeWarning(warning) {
    this.isSent = false;
    this.change(() => (this.warning = warning));
    say(_("secondLook"), warning.words, warning.plain);
    document.getElementById("think-again")?.focus();
  }

  thinkAgain() {
    this.hint = this.warning ?? this.hint;
    this.warning = null;
    this.pick(null);
  }

  /**
   * @param {string} move
   * @param {boolean} check Whether the coach, if it is on, may ask about the move first.
   */
  move(move, check = true) {
    this.lastMove = move;
    this.warning = null;
    this.change(() => (this.isSent = true));
    this.send({ do: "move", step: this.view.step, move, check });
  }

  /** @param {Set<number>} places */
  hold(places) {
    this.held = places;
    remember("held", `${this.id}/${[...places].join("")}`);
    this.pick(null);
  }

  /** @param {() => unknown} step */
  change(step) {
    step();
    this.draw();
  }
}
