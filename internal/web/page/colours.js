// The themes, and a game's own styles. Those keep their hues, but each is made as much lighter or darker as it takes to
// be read on its background. Colours are numbers, 0xRRGGBB.

import { byId, settings, stored } from "./page.js";

const [black, white] = [0x000000, 0xffffff];
const leastContrast = 4.5; // WCAG's level AA
const inputStyle = 8;

const play = byId("play");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
// choice is "light" or "dark", or "" for the game's own paper and ink, or failing those the system's theme.
const choice = stored("localStorage", "theme", "");
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [sheet];

let styles = null;

export const hex = (colour) => `#${colour.toString(16).padStart(6, "0")}`;
const split = (colour) => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
const join = ([red, green, blue]) => (red << 16) | (green << 8) | blue;

function luminance(colour) {
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = split(colour).map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const isDark = (colour) => contrast(colour, white) > contrast(colour, black);

// legible mixes black or white into an ink until it stands out from a paper.
function legible(ink, paper) {
  const steps = 32;
  const target = isDark(paper) ? 255 : 0;
  let mixed = ink;
  for (let step = 1; step <= steps && contrast(mixed, paper) < leastContrast; step++) {
    mixed = join(split(ink).map((part) => Math.round(part + ((target - part) * step) / steps)));
  }
  return mixed;
}

// White on black is what a game gets by saying nothing.
const hasOwnPaper = () => styles !== null && (styles[0].Foreground !== white || styles[0].Background !== black);

function rule(style, number, paper) {
  const [normal] = styles;
  const parts = [];
  if (style.Bold) parts.push("font-weight: bold");
  if (style.Italic) parts.push("font-style: italic");
  if (style.Typewriter) parts.push("font-family: var(--mono)", "font-size: 0.88em");
  // Black is also the background of every style that the game has left alone.
  if (style.Background !== normal.Background && style.Background !== black) {
    parts.push(`background: ${hex(style.Background)}`, `color: ${hex(legible(style.Foreground, style.Background))}`);
  } else if (style.Foreground !== normal.Foreground && style.Foreground !== white) {
    parts.push(`color: ${hex(legible(style.Foreground, paper))}`);
  }
  return `#story .style-${number}${number === inputStyle ? ", #command" : ""} { ${parts.join("; ")} }`;
}

function paint() {
  const own = choice.get() === "" && hasOwnPaper() ? styles[0] : null;
  const dark = own ? isDark(own.Background) : choice.get() ? choice.get() === "dark" : systemIsDark.matches;
  settings.theme = dark ? "dark" : "light";
  play.style.setProperty("--paper", own ? hex(own.Background) : "");
  play.style.setProperty("--ink", own ? hex(legible(own.Foreground, own.Background)) : "");
  for (const name of ["--accent", "--soft"]) play.style.setProperty(name, own ? "var(--ink)" : "");
  const paper = join(getComputedStyle(play).backgroundColor.match(/\d+/g).map(Number));
  byId("story").classList.toggle("glk", styles === null);
  sheet.replaceSync((styles ?? []).map((style, number) => rule(style, number, paper)).join("\n"));
}

export function showGame(game) {
  styles = game.styles;
  paint();
}

byId("theme").addEventListener("click", () => {
  if (hasOwnPaper()) choice.set({ "": "light", light: "dark", dark: "" }[choice.get()]);
  else choice.set(settings.theme === "dark" ? "light" : "dark");
  paint();
});
systemIsDark.addEventListener("change", paint);
paint();
