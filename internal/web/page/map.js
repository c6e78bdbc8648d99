// The map, which follows the player.

import { order } from "./link.js";
import { byId, say, settings } from "./page.js";

const pane = byId("map");
const [leastScale, mostScale, zoomStep] = [0.05, 2.5, 1.3];

let drawing = null;
let request = null;
let room = null;
let scale = 0.9;

export function showGame({ edition }) {
  if (settings.debugging !== "true") return;
  // Unlike fetch, this gives a document without handling markup as a string, which the page's policy forbids.
  request?.abort();
  request = new XMLHttpRequest();
  request.open("GET", `/map.svg?edition=${edition}`);
  request.onload = () => {
    drawing = request.responseXML.documentElement;
    drawing.querySelector("title").remove(); // it would be the tooltip of all the empty space
    pane.replaceChildren(drawing);
    zoom(scale);
  };
  request.send();
}

export function showReport(report) {
  if (report.room === room) return;
  room = report.room;
  byId("room").textContent = say("roomNumber", room);
  pane.ariaLabel = say("mapHere", room);
  findPlayer();
}

function findPlayer() {
  drawing?.querySelector(".here")?.classList.remove("here");
  const group = drawing?.getElementById(`room-${room}`);
  if (!group) return;
  group.classList.add("here");
  const [box, view] = [group.getBoundingClientRect(), pane.getBoundingClientRect()];
  const offCentre = (from, to) => (box[from] + box[to] - view[from] - view[to]) / 2;
  pane.scrollBy(offCentre("left", "right"), offCentre("top", "bottom"));
}

function zoom(wanted) {
  if (!drawing) return;
  const { width, height } = drawing.viewBox.baseVal;
  scale = Math.min(Math.max(wanted, leastScale), mostScale);
  Object.assign(drawing.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  findPlayer();
}

byId("zoom-in").addEventListener("click", () => zoom(scale * zoomStep));
byId("zoom-out").addEventListener("click", () => zoom(scale / zoomStep));
byId("fit").addEventListener("click", () => {
  const box = drawing?.viewBox.baseVal;
  if (box) zoom(Math.min((pane.offsetWidth - 1) / box.width, (pane.offsetHeight - 1) / box.height));
});
pane.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
  if (pointerType === "mouse" && buttons === 1) pane.scrollBy(-movementX, -movementY);
});
pane.addEventListener("dblclick", ({ target }) => {
  const group = target.closest(".room");
  if (group) order(`/goto ${group.id.slice("room-".length)}`);
});
new ResizeObserver(findPlayer).observe(pane);
