// The header's buttons, and the dialog that names a saved game. Each only sends a slash command.

import { order } from "./link.js";
import { byId, make, say } from "./page.js";
import * as prompt from "./prompt.js";

const [dialog, fileName, saves] = ["files", "file-name", "saves"].map(byId);
// purpose is what the dialog is open for: "save" or "load".
let purpose = "save";

export function showGame({ title, dialect }) {
  document.title = `${title} · pag`;
  byId("title").textContent = title;
  byId("dialect").textContent = dialect;
  fileName.defaultValue = `${title}.sav`;
}

export function showWait({ turn, undone }) {
  byId("undo").ariaDisabled = turn === 0; // unlike a disabled button, it keeps the focus
  byId("redo").ariaDisabled = undone === 0;
}

for (const command of ["undo", "redo", "restart", "help"]) {
  byId(command).addEventListener("click", ({ currentTarget, detail }) => {
    if (currentTarget.ariaDisabled !== "true") order(`/${command}`);
    if (detail > 0) prompt.focus(); // someone who came by the keyboard may want to press it again
  });
}

document.addEventListener("keydown", (event) => {
  const command = event.altKey && !dialog.open && { ArrowUp: "undo", ArrowDown: "redo" }[event.key];
  if (!command) return;
  event.preventDefault();
  order(`/${command}`);
});

function offer({ name, time }) {
  const format = { dateStyle: "medium", timeStyle: "short" };
  const when = new Date(time).toLocaleString(document.documentElement.lang, format);
  const button = make("button", "", name, make("time", "", when));
  button.type = "button";
  button.addEventListener("click", () => {
    fileName.value = name;
    if (purpose === "load") fileName.form.requestSubmit();
    else fileName.focus();
  });
  return make("li", "", button);
}

for (const command of ["save", "load"]) {
  byId(command).addEventListener("click", async () => {
    purpose = command;
    byId("files-title").textContent = say(`${command}Title`);
    byId("files-confirm").textContent = say(command);
    saves.replaceChildren();
    dialog.showModal();
    fileName.select();
    const found = await fetch("/saves").then((response) => response.json(), () => []);
    saves.replaceChildren(...(found.length > 0 ? found.map(offer) : [make("li", "", say("noSaves"))]));
  });
}

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  order(`/${purpose} ${fileName.value}`);
  dialog.close();
  prompt.focus();
});
byId("files-cancel").addEventListener("click", () => dialog.close());
