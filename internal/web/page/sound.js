// Sound. pag lists what should be playing, and is told when a sound is over. Of several tabs, only the one that was
// last used plays.

import { report } from "./link.js";
import { byId, say, setStatus, stored } from "./page.js";

const button = byId("sound");
const muted = stored("localStorage", "muted", false);
const tabs = new BroadcastChannel("sound");

let wanted = [];
let leading = false;
// players has an audio element for each wanted sound, by serial number.
const players = new Map();

export function showGame({ hasSound }) {
  button.hidden = !hasSound;
}

export function show(sounds) {
  wanted = sounds;
  update();
}

function update() {
  const sounds = leading ? wanted : [];
  for (const [serial, audio] of players) {
    if (sounds.some((sound) => sound.serial === serial)) continue;
    audio.pause();
    players.delete(serial);
  }
  setStatus("sound", "");
  for (const sound of sounds) {
    if (!players.has(sound.serial)) players.set(sound.serial, prepare(sound));
    const audio = Object.assign(players.get(sound.serial), { volume: sound.volume, muted: muted.get() });
    if (audio.paused && !audio.ended && !audio.error) start(audio, sound);
  }
  button.ariaPressed = !muted.get();
}

const reportEnd = ({ serial }) => report("ended", { number: serial });

function prepare(sound) {
  const audio = new Audio(sound.url);
  let left = sound.times;
  audio.loop = sound.times === 0;
  audio.onended = () => (--left > 0 ? start(audio, sound) : reportEnd(sound));
  audio.onerror = () => reportEnd(sound);
  return audio;
}

// A browser allows no sound until the page has been touched. A loop waits for that, but an effect's moment has passed.
function start(audio, sound) {
  audio.play().catch((error) => {
    if (error.name !== "NotAllowedError") return;
    if (!audio.loop) reportEnd(sound);
    else if (!muted.get()) setStatus("sound", say("soundBlocked"));
  });
}

function lead() {
  if (!leading) tabs.postMessage("leading");
  leading = true;
  update();
}

tabs.onmessage = () => {
  leading = false;
  update();
};
button.addEventListener("click", () => muted.set(!muted.get()));
for (const type of ["click", "keydown", "focus"]) window.addEventListener(type, lead);
lead();

let bell = null;

// ring sounds the bell, and flashes the field for those who cannot hear it.
export function ring() {
  const [hertz, loudness, seconds] = [880, 0.15, 0.3];
  byId("field").animate({ opacity: [1, 0.3, 1] }, 1000 * seconds);
  if (muted.get() || !leading || !navigator.userActivation.hasBeenActive) return;
  bell ??= new AudioContext();
  const [tone, fade] = [new OscillatorNode(bell, { frequency: hertz }), new GainNode(bell)];
  fade.gain.setValueAtTime(loudness, bell.currentTime).linearRampToValueAtTime(0, bell.currentTime + seconds);
  tone.connect(fade).connect(bell.destination);
  tone.start();
  tone.stop(bell.currentTime + seconds);
}
