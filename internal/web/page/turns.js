// The list of turns. Choosing one goes back to it, or forward again.

import { send } from "./link.js";
import { byId, make, rove } from "./page.js";

const list = byId("turns");
// known has every turn that pag has named. Those past the last that can be redone are not listed.
const known = [];
let position = { turn: 0, undone: 0 };

export function add(turns) {
  if (turns.length === 0) return;
  for (const turn of turns) known.splice(turn.number, Infinity, turn);
  cutTo(turns[0].number);
  update();
}

export function showWait({ turn, undone }) {
  if (turn === position.turn && undone === position.undone) return;
  position = { turn, undone };
  update();
}

function cutTo(length) {
  for (let extra = list.children.length - length; extra > 0; extra--) list.lastChild.remove();
}

function render({ number, label, typed }) {
  const words = make("span", typed ? "label" : "label untyped", label);
  const button = make("button", "", make("span", "number", number), " ", words);
  button.tabIndex = -1;
  button.addEventListener("click", () => send("rewind", { number }));
  return make("li", "", button);
}

let current = null;

function update() {
  const length = position.turn + position.undone + 1;
  cutTo(length);
  for (const turn of known.slice(list.children.length, length)) list.append(render(turn));
  if (current) [current.ariaCurrent, current.firstChild.tabIndex] = [null, -1];
  current = list.children[position.turn];
  if (current) [current.ariaCurrent, current.firstChild.tabIndex] = ["step", 0];
  reveal();
}

const reveal = () => current?.scrollIntoView({ block: "nearest" });

rove(list, () => [...list.querySelectorAll("button")]);
new ResizeObserver(reveal).observe(list);
