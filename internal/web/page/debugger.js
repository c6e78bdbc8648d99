// The debugger's tabs: the trace of the last command, the flags, the objects and the diagnostics.

import { order } from "./link.js";
import { byId, make, rove, say, setStatus, setText, settings } from "./page.js";

const tabs = [...byId("tabs").children];
const isNarrow = matchMedia("(max-width: 56rem)"); // as in debugger.css

function open(isOpen) {
  byId("debugger").hidden = !isOpen;
  byId("inspect").ariaExpanded = isOpen;
}

function select(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

const aside = (text) => make("span", "aside", text);

// fill replaces an element's children, of which there may be more than a call can take as arguments.
function fill(element, children) {
  element.replaceChildren();
  for (const child of children) element.append(child);
}

function traceLine({ kind, depth, file, line, text }) {
  const row = make("p", kind, make("span", "text", text));
  if (file) row.append(Object.assign(aside(`${file.split(/[\\/]/).pop()}:${line}`), { title: file }));
  row.style.setProperty("--depth", depth);
  return row;
}

// table returns the function that shows a list of numbered things in a panel. Rows are kept from one report to the
// next, so that a value can be edited while the game ticks. Those whose value has just changed stand out.
function table(panel, { nameOf, valueOf, makeValue, showValue }) {
  const [filter, body] = [panel.querySelector("input"), panel.querySelector("tbody")];
  const makeRow = (item) =>
    make("tr", "", make("td", "", item.number, " "), make("td"), make("td", "", makeValue(item)));
  let rows = null;
  function sift() {
    const wanted = filter.value.trim().toLowerCase();
    for (const row of body.rows) row.hidden = wanted !== "" && !row.textContent.toLowerCase().includes(wanted);
  }
  filter.addEventListener("input", sift);
  return (items) => {
    const [before, numbers] = [rows, new Set(items.map((item) => item.number))];
    before?.forEach(({ row }, number) => numbers.has(number) || row.remove());
    rows = new Map();
    let next = body.firstChild;
    for (const item of items) {
      const [old, name, value] = [before?.get(item.number), nameOf(item), valueOf(item)];
      const row = old?.row ?? makeRow(item);
      if (old) next = row.nextSibling;
      else body.insertBefore(row, next);
      if (old?.name !== name.join()) row.cells[1].replaceChildren(name[0], " ", aside(name[1]), " ");
      if (old?.value !== value) showValue(row.cells[2].firstChild, value);
      row.classList.toggle("changed", before !== null && old?.value !== value);
      rows.set(item.number, { row, name: name.join(), value });
    }
    sift();
  };
}

const showFlags = table(byId("flags"), {
  nameOf: (flag) => [flag.name, flag.system ? say("system") : ""],
  valueOf: (flag) => flag.value,
  makeValue({ number }) {
    const field = Object.assign(make("input"), { type: "number", ariaLabel: say("flagValue", number) });
    field.addEventListener("change", () => {
      order(`/flag ${number} ${field.value}`);
      field.value = field.defaultValue; // until pag agrees
    });
    return field;
  },
  showValue: (field, value) => Object.assign(field, { defaultValue: value, value }),
});

const showObjects = table(byId("objects"), {
  nameOf: ({ name, text }) => (name ? [name, text] : [text, ""]),
  valueOf: (object) => object.where,
  makeValue: () => make("span"),
  showValue: setText,
});

export function showReport({ why, flags, objects }) {
  fill(byId("trace"), (why ?? []).map(traceLine));
  showFlags(flags);
  showObjects(objects);
}

function renderFault({ isError, place, message, code, excerpt }) {
  const severity = make("strong", "", say(isError ? "error" : "warning"));
  return make("div", isError ? "fault error" : "fault",
    make("p", "", severity, " ", aside([place, code].filter(Boolean).join(" · "))),
    make("p", "", message),
    excerpt ? make("pre", "", excerpt) : "");
}

// beforeErrors is the tab that errors took the place of.
let beforeErrors = null;

export function showFaults(faults) {
  const hasErrors = faults.some((fault) => fault.isError);
  fill(byId("faults"), faults.length > 0 ? faults.map(renderFault) : [aside(say("noFaults"))]);
  byId("fault-count").textContent = faults.length || "";
  byId("fault-count").classList.toggle("errors", hasErrors);
  setStatus("source", hasErrors ? say("keptOld") : "");
  if (hasErrors) {
    beforeErrors ??= tabs.find((tab) => tab.ariaSelected === "true");
    select(byId("faults-tab"));
  } else if (beforeErrors) {
    select(beforeErrors);
    beforeErrors = null;
  }
}

if (settings.debugging === "true") {
  byId("inspect").hidden = false;
  byId("inspect").addEventListener("click", () => open(byId("debugger").hidden));
  isNarrow.addEventListener("change", () => open(!isNarrow.matches));
  open(!isNarrow.matches);
  tabs.forEach((tab) => tab.addEventListener("click", () => select(tab)));
  rove(byId("tabs"), () => tabs, select);
  select(tabs[0]);
}
