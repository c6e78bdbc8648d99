// Hands each part of a frame from the server to the script that shows it.

import * as colours from "./colours.js";
import * as controls from "./controls.js";
import * as debug from "./debugger.js";
import * as link from "./link.js";
import * as map from "./map.js";
import * as picture from "./picture.js";
import * as prompt from "./prompt.js";
import * as sound from "./sound.js";
import * as story from "./story.js";
import * as turns from "./turns.js";

link.listen(({ reset, entries = [], turns: changedTurns = [], panels }) => {
  const { game, wait, report } = panels;
  const sawEnd = story.isEndInView(); // before a pane opens and hides some of it
  if (game) [controls, colours, story, sound, map].forEach((part) => part.showGame(game));
  if (panels.picture) picture.show(panels.picture);
  if (panels.view) story.showView(panels.view);
  if (panels.sounds) sound.show(panels.sounds);
  turns.add(changedTurns);
  if (wait) [controls, prompt, turns].forEach((part) => part.showWait(wait));
  if (report) [debug, map].forEach((part) => part.showReport(report));
  if (panels.faults) debug.showFaults(panels.faults);
  story.add(entries, reset, sawEnd);
  if (!reset && entries.some((entry) => entry.kind === "bell")) sound.ring();
});
