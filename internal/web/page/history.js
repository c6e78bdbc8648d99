// The commands that the arrow keys bring back.

import { stored } from "./page.js";

const most = 200;
const lines = stored("sessionStorage", "history", []);

// back is how far from the end the line in the field is. At 0 that is the unfinished one.
let back = 0;
let unfinished = "";

export function add(line) {
  back = 0;
  if (line.trim() !== "" && line !== lines.get().at(-1)) lines.set([...lines.get(), line].slice(-most));
}

// step returns the line before the current one for -1, and the line after it for 1.
export function step(direction, current) {
  if (back === 0) unfinished = current;
  back = Math.min(Math.max(back - direction, 0), lines.get().length);
  return back === 0 ? unfinished : lines.get().at(-back);
}
