// The connection with pag: frames come down it, and the player's acts go up, in order and once each.

import { say, setStatus, settings, stored } from "./page.js";

const retryMillis = 700;
// A tab that stays hidden lets go. That stops the game's clock, and frees one of the browser's few connections.
const hiddenMillis = 10_000;

let version = 0;
let source = null;
let stopped = false;

// listen calls back with each frame, from now on.
export function listen(onFrame) {
  function connect() {
    if (source) return;
    source = new EventSource(`/events?run=${settings.run}&version=${version}`);
    source.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.run !== settings.run) return disconnect(), location.reload(); // pag has been started again
      version = frame.version;
      stopped = frame.last;
      setStatus("connection", stopped ? say("stopped") : "");
      onFrame(frame);
    };
    source.onerror = () => {
      disconnect();
      setStatus("connection", say(stopped ? "stopped" : "offline"));
      setTimeout(() => document.hidden || connect(), retryMillis);
    };
  }
  let timer;
  function followVisibility() {
    clearTimeout(timer);
    if (document.hidden) timer = setTimeout(disconnect, hiddenMillis);
    else connect();
  }
  document.addEventListener("visibilitychange", followVisibility);
  connect();
  followVisibility();
  flush();
}

function disconnect() {
  source?.close();
  source = null;
}

const post = (act) =>
  fetch("/input", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(act) });

// The outbox has the acts that pag has not yet acknowledged.
const outbox = stored("sessionStorage", "outbox", []);
let flushing = false;

async function flush() {
  const queueFull = 429;
  if (flushing) return;
  flushing = true;
  for (let isFull = false; outbox.get().length > 0; ) {
    // If pag has no room for more commands, it may be waiting for a key that is behind them.
    const act = (isFull && outbox.get().find(({ kind }) => kind !== "line")) || outbox.get()[0];
    const response = await post(act).catch(() => null);
    isFull = response?.status === queueFull;
    if (response && !isFull) outbox.set(outbox.get().filter((other) => other !== act));
    else await new Promise((resume) => setTimeout(resume, retryMillis));
  }
  flushing = false;
}

// report delivers an act, however long that takes.
export function report(kind, details = {}) {
  outbox.set([...outbox.get(), { id: crypto.randomUUID(), run: settings.run, kind, ...details }]);
  flush();
}

// send reports something that the player has done, which shows that they have read on.
export function send(kind, details) {
  document.dispatchEvent(new Event("act"));
  report(kind, details);
}

// order sends a slash command.
export const order = (text) => send("order", { text });

// signal tells pag of something that matters only now.
export function signal(kind) {
  post({ run: settings.run, kind }).catch(() => {});
}
