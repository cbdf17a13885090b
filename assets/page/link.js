/** The socket to the host, which comes back by itself when it is lost. */

/** @import { Reply } from "./types.js" */

const RETRY_MILLISECONDS = [300, 1000, 2000, 3000];
const PATIENCE_MILLISECONDS = 8000;

export class Link {
  /**
   * @param {() => void} opened Called each time that the socket opens.
   * @param {(reply: Reply) => void} heard
   * @param {() => void} lost
   */
  constructor(opened, heard, lost) {
    this.opened = opened;
    this.heard = heard;
    this.lost = lost;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.failures = 0;
    this.timer = 0;
    this.isWanted = false;
    // iOS drops the socket of a locked phone, sometimes with no event.
    const wake = () => this.isWanted && document.visibilityState === "visible" && this.connect();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
  }

  /** Open a new socket, in place of any other. */
  connect() {
    this.close();
    this.isWanted = true;
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.socket = socket;
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.failures = 0;
      this.opened();
    };
    socket.onmessage = (event) => {
      clearTimeout(this.timer);
      this.heard(JSON.parse(event.data));
    };
    socket.onclose = () => this.retry();
    this.expectAnswer();
  }

  /** Close the socket, and leave it closed. */
  close() {
    clearTimeout(this.timer);
    this.isWanted = false;
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null });
      this.socket.close();
    }
    this.socket = null;
  }

  /**
   * Send a message, and return whether the socket was open to take it.
   * @param {object} message
   */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    this.expectAnswer();
    return true;
  }

  expectAnswer() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), PATIENCE_MILLISECONDS);
  }

  retry() {
    this.close();
    this.isWanted = true;
    const wait = RETRY_MILLISECONDS[Math.min(this.failures++, RETRY_MILLISECONDS.length - 1)];
    this.timer = setTimeout(() => this.connect(), wait);
    this.lost();
  }
}
