// The field for commands, and the keys. The field is always open: what is typed outlasts a timeout, a pause or a
// reload, and a line that is entered early waits its turn in pag.

import * as history from "./history.js";
import { send, signal } from "./link.js";
import { byId, say, setText, settings, stored } from "./page.js";
import * as story from "./story.js";

const field = byId("command");
const draft = stored("sessionStorage", "draft", "");
field.value = draft.get();

let wait = { for: "time" };

const wantsKey = () => wait.for === "anyKey" || wait.for === "key";

export function showWait(latest) {
  wait = latest;
  const hint = say(`for-${wait.for}`);
  field.placeholder = hint;
  setText(byId("hint"), wantsKey() || wait.for === "over" ? hint : "");
  setText(byId("marker"), wait.marker);
  setText(byId("queued"), wait.queued > 0 ? say("queued", wait.queued) : "");
  const hadFocus = [byId("continue"), byId("send")].includes(document.activeElement);
  byId("continue").hidden = !wantsKey();
  byId("send").hidden = wantsKey();
  if (hadFocus) focus();
}

// focus returns to the field, unless that would bring a keyboard up over the text.
export function focus() {
  if (!matchMedia("(pointer: coarse)").matches) field.focus({ preventScroll: true });
}

function write(text) {
  field.value = text;
  draft.set(text);
}

function enter(line) {
  history.add(line);
  // One character too many is enough for pag to refuse it, and say why.
  send("line", { text: [...line.normalize()].slice(0, Number(settings.maxLine) + 1).join("") });
}

// goOn is Enter with nothing typed, or the button that stands for a key.
function goOn() {
  if (!story.isEndInView()) story.page(1);
  else if (wait.for === "anyKey") send("continue");
  else if (wait.for === "key") send("key", { text: "Enter" });
  else if (wait.for !== "time") enter("");
}

byId("continue").addEventListener("click", goOn);
byId("prompt").addEventListener("submit", (event) => {
  event.preventDefault();
  if (field.value === "") return goOn();
  enter(field.value);
  write("");
});

// Each whole line of a paste is a command.
field.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text/plain");
  if (!/[\r\n]/.test(pasted)) return;
  event.preventDefault();
  const lines = (field.value.slice(0, field.selectionStart) + pasted).split(/\r\n|[\r\n]/);
  write(lines.pop() + field.value.slice(field.selectionEnd));
  lines.forEach(enter);
});

// spent is the character that last ended a wait for any key. If another follows at once, it began a command.
let spent = { character: "", time: 0 };
const wordMillis = 400;
const typingMillis = 200;
let signalledAt = -Infinity;

// Characters are taken from the field and not from the keys, as a phone's keyboard and an accent key report none.
field.addEventListener("input", ({ data, inputType, isComposing, timeStamp }) => {
  const isFirst = inputType.startsWith("insert") && [...field.value].length === 1 && data === field.value;
  const character = field.value;
  const isAnotherKey = wait.for === "key" || (wait.for === "anyKey" && character === spent.character);
  if (isFirst && timeStamp - spent.time < wordMillis && !isAnotherKey) {
    field.value = spent.character + character;
    spent.time = -Infinity;
  } else if (isFirst && wait.for === "anyKey") {
    spent = { character: character.trim(), time: timeStamp };
    field.value = "";
    goOn();
  } else if (isFirst && wait.for === "key" && (!isComposing || /[\p{L}\p{N}]/u.test(character))) {
    field.value = "";
    send("key", { text: character });
  }
  draft.set(field.value);
  if (wait.timed && timeStamp - signalledAt > typingMillis) {
    signalledAt = timeStamp;
    signal("typing");
  }
});

const specialKeys = /^(Arrow\w+|Backspace|Delete|Escape|Page\w+|Home|End|F\d+)$/;

field.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  const isForGame = wantsKey() && field.value === "" && specialKeys.test(key);
  if (isForGame && wait.for === "key") {
    send("key", { text: key });
    if (key.startsWith("F")) return; // the browser's own use of these goes on too
  } else if (key === "PageUp" || key === "PageDown") story.page(key === "PageUp" ? -1 : 1);
  else if (isForGame && !key.startsWith("F")) goOn();
  else if (key === "ArrowUp" || key === "ArrowDown") write(history.step(key === "ArrowUp" ? -1 : 1, field.value));
  else return;
  event.preventDefault();
});

// Typing anywhere goes to the field, and Escape goes back there.
document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
  if (altKey || ctrlKey || metaKey || target.closest("dialog")) return;
  const presses = key === " " || key === "Enter";
  const types = ([...key].length === 1 || presses) && !target.matches(presses ? "input, button" : "input");
  if (types || key === "Escape") field.focus({ preventScroll: true });
});

byId("scroller").addEventListener("click", ({ target }) => {
  if (target.closest("form") || !getSelection().isCollapsed) return;
  if (wait.for === "anyKey" && matchMedia("(pointer: coarse)").matches) goOn();
  focus();
});
