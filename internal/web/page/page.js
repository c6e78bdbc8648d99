// What every script needs: the server's settings, the words, and the making of elements.

export const byId = (id) => document.getElementById(id);

export const settings = document.documentElement.dataset;

const words = JSON.parse(byId("words").textContent);

// say returns a text in the player's language, with a number in place of its #.
export const say = (key, number) => words[key].replace("#", number);

// make returns a new element. A child that is a string becomes text, whatever it looks like.
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

// setText changes an element only if it must, since a screen reader may announce any change.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const statuses = { connection: "", source: "", sound: "" }; // the most pressing first

// setStatus puts a message under the header, or withdraws it if it is empty.
export function setStatus(topic, message) {
  statuses[topic] = message;
  setText(byId("status"), Object.values(statuses).find(Boolean) ?? "");
}

// stored returns a value that outlasts a reload, in "localStorage" or "sessionStorage". A browser may forbid both.
export function stored(storage, key, initial) {
  let value = initial;
  try {
    value = JSON.parse(window[storage].getItem(key)) ?? initial;
  } catch {}
  return {
    get: () => value,
    set(changed) {
      value = changed;
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}

// rove makes a list one stop for the Tab key. The arrow keys, Home and End then move among the items that it has.
export function rove(list, items, onMove = () => {}) {
  list.addEventListener("keydown", (event) => {
    const all = items();
    const at = all.indexOf(event.target);
    const steps = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1, Home: -at, End: all.length - 1 - at };
    const next = all[at + steps[event.key]];
    if (!next || event.altKey) return;
    event.preventDefault();
    next.focus();
    onMove(next);
  });
}
