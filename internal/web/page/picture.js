// The picture area. The frame has the picture's proportions, and the pictures in it are placed in percentages of its
// size, so the layout alone keeps them in place when the window changes.

import { byId } from "./page.js";
import { hex } from "./colours.js";

const [area, frame] = ["picture", "frame"].map(byId);

// loads has the pictures on show, by their place and address. They are used again, so that nothing flickers.
let loads = new Map();
let latest = null;

// load gives an image, or null if the browser cannot read it.
function load(url) {
  const image = new Image();
  image.alt = "";
  return new Promise((done) => {
    image.onload = () => done(image);
    image.onerror = () => done(null);
    image.src = url;
  });
}

export async function show(panel) {
  latest = panel;
  const layers = panel.url ? [{ url: panel.url, x: 0, y: 0 }, ...(panel.overlays ?? [])] : [];
  const keys = layers.map(({ url, x, y }, i) => [url, x, y, i === 0].join());
  loads = new Map(keys.map((key, i) => [key, loads.get(key) ?? load(layers[i].url)]));
  byId("play").dataset.side = panel.side;
  area.hidden = !panel.url;
  area.style.setProperty("--share", `${panel.percent}%`);
  area.style.background = panel.paper < 0 ? "" : hex(panel.paper);
  frame.classList.toggle("stretched", panel.stretched);

  const images = await Promise.all(keys.map((key) => loads.get(key)));
  if (panel !== latest) return;
  const [base] = images;
  area.hidden = !base;
  if (!base) return frame.replaceChildren();
  const [width, height] = sizeOf(base);
  images.forEach((image, i) => {
    if (!image) return;
    const [across, down] = sizeOf(image);
    const share = (pixels, whole) => `${(100 * pixels) / whole}%`;
    Object.assign(image.style, {
      left: share(layers[i].x, width), top: share(layers[i].y, height),
      width: share(across, width), height: share(down, height),
    });
  });
  const coarseWidth = 320; // a picture from an 8-bit screen is better sharp than smooth
  frame.classList.toggle("coarse", width <= coarseWidth);
  area.style.setProperty("--ratio", width / height);
  frame.replaceChildren(...images.filter(Boolean));
}

// sizeOf returns an image's own size. An SVG picture may have none, and then gets the one that CSS would give it.
const sizeOf = (image) => [image.naturalWidth || 300, image.naturalHeight || 150];
