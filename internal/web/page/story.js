// The transcript and the room view. A clear starts a new screen and leaves the old above it, and the window never
// scrolls past text that the player has not had in view.

import { byId, make, say, settings } from "./page.js";

const [story, scroller, prompt, filler, more, view] =
  ["story", "scroller", "prompt", "filler", "more", "view"].map(byId);

// shown has each node with its size, the oldest first, so that a long play can be trimmed as the server's is.
let shown = [];
let total = 0;
let screen = story.appendChild(make("section", "screen"));
let isScreenBlank = true;

// unread is the first node that the player may not have read, and acted says that they have since moved on.
let unread = null;
let acted = false;
// following is false from when the player scrolls for themselves until they act, or come back to the end.
let following = true;
let placedAt = 0;

export function showGame(game) {
  more.textContent = `${game.more || say("more")} ↓`;
}

export function showView({ text }) {
  const paragraphs = text.trim().split("\n\n");
  view.hidden = text === "";
  view.replaceChildren(...paragraphs.map((paragraph) => make("p", "", paragraph)));
}

function render({ kind, text = "", style = 0, marker, picture, align }) {
  switch (kind) {
    case "text":
      return make("span", `style-${style}`, text);
    case "input":
      return make("span", `input style-8${marker ? " marked" : ""}`, marker ? `${marker} ` : "", text, "\n");
    case "picture":
      return Object.assign(make("img", `align-${align}`), { src: picture, alt: say("picture") });
    default: // a note or a warning. One of several lines is a table or an excerpt.
      return make("p", text.includes("\n") ? `${kind} columns` : kind, text);
  }
}

// add appends entries to the transcript, or replaces it. sawEnd says that all before them was in view.
export function add(entries, reset, sawEnd) {
  if (entries.length === 0) return;
  if (reset) {
    story.replaceChildren((screen = make("section", "screen")));
    [shown, total, isScreenBlank] = [[], 0, true];
  }
  // A screen reader announces the opening, but not a whole play that is shown again.
  story.ariaLive = reset && entries.some((entry) => entry.kind === "input") ? "off" : "polite";
  if (reset || acted || sawEnd) [unread, acted, following] = [null, false, true];
  trim();
  let hasNews = unread !== null;
  for (const entry of entries) {
    if (entry.kind === "clear") {
      clear();
      if (!hasNews) unread = screen;
    } else if (entry.kind !== "bell") {
      const isBlank = entry.kind === "text" && entry.text.trim() === "";
      const node = append(entry, isBlank);
      if (entry.kind === "input") [unread, hasNews, following] = [node, false, true];
      else [unread, hasNews] = [unread ?? node, hasNews || (node !== null && !isBlank)];
    }
  }
  settle();
}

function append(entry, isBlank) {
  const overhead = 100;
  if (isScreenBlank && entry.kind === "text") entry.text = entry.text.replace(/^\n+/, "");
  if (entry.text === "") return null;
  const node = screen.appendChild(render(entry));
  const size = overhead + (entry.text?.length ?? 0);
  shown.push({ node, size });
  total += size;
  isScreenBlank &&= isBlank;
  return node;
}

function clear() {
  if (isScreenBlank) screen.replaceChildren();
  else screen = story.appendChild(make("section", "screen"));
  isScreenBlank = true;
}

function trim() {
  let count = 0;
  for (; total > Number(settings.maxTranscript); count++) {
    const { node, size } = shown[count];
    const parent = node.parentNode;
    node.remove();
    if (parent && parent !== screen && !parent.firstChild) parent.remove();
    total -= size;
  }
  shown.splice(0, count);
}

// hiddenBelow is how many pixels of text lie beneath the field.
const hiddenBelow = () => story.getBoundingClientRect().bottom - prompt.getBoundingClientRect().top;

export const isEndInView = () => hiddenBelow() < 4;

// settle leaves room for the last screen to stand at the top of the window, and scrolls as far as it may.
function settle() {
  const used = screen.offsetHeight + prompt.offsetHeight;
  filler.style.height = screen.previousSibling ? `${Math.max(scroller.clientHeight - used, 0)}px` : "0";
  if (following && unread?.isConnected) {
    const margin = unread === screen ? 0 : 16;
    scroller.scrollTop += unread.getBoundingClientRect().top - scroller.getBoundingClientRect().top - margin;
  }
  placedAt = scroller.scrollTop;
  more.hidden = isEndInView();
}

// page scrolls by a windowful: down for 1, and up for -1.
export function page(direction) {
  const overlap = 48;
  const distance = Math.max(scroller.clientHeight - prompt.offsetHeight - overlap, overlap);
  following = false;
  scroller.scrollBy(0, direction * distance);
}

more.addEventListener("click", () => page(1));
document.addEventListener("act", () => (acted = true));
scroller.addEventListener("scroll", () => {
  if (Math.abs(scroller.scrollTop - placedAt) > 1) [following, placedAt] = [false, scroller.scrollTop];
  more.hidden = isEndInView();
});
const sizes = new ResizeObserver(settle);
sizes.observe(scroller);
sizes.observe(story);
