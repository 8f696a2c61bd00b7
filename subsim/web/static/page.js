// The page's wiring: an edit goes to the address and the server, and the reply goes to its places.

import { remember, remembered, settle } from "./address.js";
import { isAnswered, keepBenches, problems, refreshAnswers, refreshMarks, watchAnswers } from "./answers.js";
import { all, byId, drawerOf, field, fill, form, isStandard, log, mark, reflect, say, scenario, setDrawer, step, typed } from "./fields.js";
import { forgetPanels, refreshPanels } from "./panels.js";
import { ask, post } from "./server.js";
import { followTyping, forgetMarks, nudge, watchSliders, writeFrom } from "./sliders.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isPhone = matchMedia("(max-width: 36rem)");

let view = "now";
let replacements = 0;
let hasTyped = false;

const theme = () => localStorage.getItem("theme") ?? (prefersDark.matches ? "dark" : "light");
const subject = () => (view === "replay" && field("log").value ? log() : scenario());

function panelQuestion(panel) {
  if (view !== "replay" && (problems().length || !isAnswered())) return null;
  const look = panel.dataset.panel.startsWith("figure") ? { theme: theme(), isNarrow: isPhone.matches } : {};
  return { form: subject(), ...look };
}

const showPanels = () => refreshPanels(panelQuestion);

function refresh(movedSlider = null) {
  refreshAnswers(movedSlider);
  showPanels();
}

function showView(wanted) {
  view = all("[data-view]").some((tab) => tab.dataset.view === wanted) ? wanted : "now";
  for (const part of all("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(view);
  for (const tab of all("[data-view]")) tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  mark(problems());
  refreshMarks();
  showPanels();
}

function showTheme() {
  root.dataset.theme = theme();
  byId("theme").ariaPressed = String(theme() === "dark");
  showPanels();
}

// The server's form, or null if another has been asked for since. One that is made from the fields is asked for again
// if they were edited meanwhile, so that neither the edit nor the request is lost.
async function newForm(path, body) {
  const asked = (replacements += 1);
  const question = () => JSON.stringify(body());
  let before, reply;
  form.ariaBusy = "true";
  do {
    before = question();
    reply = await ask(path, body());
    if (asked !== replacements) return null;
  } while (before !== question());
  form.ariaBusy = "false";
  return reply;
}

// Have the server make the whole form: from the address, a file, or a change to the table's shape.
async function replaceForm(path, body, { inPlace = false, notes = [] } = {}) {
  const reply = await newForm(path, body);
  if (!reply) return false;
  if (reply.sheet) return replaceForm("table/sheet", () => ({ form: typed(), sheet: reply.sheet }), { notes: reply.notes });
  say("said", [...notes, ...(reply.notes ?? [])]);
  if (reply.problems) {
    reflect();
    if (path.startsWith("open")) say("said", [byId("not-opened").content.textContent]);
    say("trouble", reply.problems.map(({ message }) => message));
    return false;
  }
  const isEdit = path.startsWith("table/");
  if (hasTyped && !isEdit && path !== "form") say("said", [...reply.notes, byId("replaced").content.textContent]);
  hasTyped = isEdit || (path === "form" && Object.keys(remembered()).length > 0);
  const kindBefore = field("kind").value;
  byId("table").innerHTML = reply.table;
  fill(reply.form);
  forgetMarks();
  // The standard tactics have their few numbers. Any other table is the user's own, and so is in sight.
  if (!isStandard() || kindBefore !== "standard") byId("full-table").open = byId("order").open = !isStandard();
  showView(reply.form.view ?? view);
  remember({ ...typed(), view }, { inPlace });
  refresh();
  return true;
}

async function restore() {
  const state = remembered();
  view = "now";
  const isShown = await replaceForm("form", () => ({ form: state }), { inPlace: true });
  // A damaged address still gets a page to work in, and keeps its message.
  if (!isShown && !field("kind").value && Object.keys(state).length) {
    const why = byId("trouble").textContent;
    await replaceForm("form", () => ({ form: {} }), { notes: [why] });
  }
}

function edited(input) {
  const slider = input.closest("[data-slider]");
  const name = slider?.dataset.slider ?? input.name;
  if (slider) writeFrom(slider);
  else if (input.closest(".dial")) followTyping(input);
  hasTyped = true;
  say("said", []);
  if (name.startsWith("cell.") && isStandard()) {
    keepBenches();
    field("kind").value = "adjusted";
  }
  reflect();
  remember({ ...typed(), view }, { subject: name });
  refresh(slider);
}

// The server reads More with the new names already. This only brings its text up to date.
async function settleNames() {
  const namesAndMore = () => JSON.stringify(all("[name^='tactic.'], [name=more]").map((input) => input.value));
  const before = namesAndMore();
  const reply = await ask("table/names", { form: scenario() });
  if (reply.problems || namesAndMore() !== before) return;
  for (const [name, text] of Object.entries(reply.fields)) field(name).value = text;
  remember({ ...typed(), view }, { inPlace: true });
  refreshMarks();
}

async function editTable({ edit, side, at, kind }) {
  keepBenches();
  const body = () => ({ form: typed(), side, kind, at: Number(at) });
  if (!(await replaceForm(`table/${edit}`, body)) || !side) return;
  const names = all(`[name^="tactic.${side}."]:not([type=hidden])`);
  const next = edit === "add" ? names.at(-1) : (names[at] ?? names.at(-1));
  next.focus();
  next.select();
}

function resetNumbers() {
  for (const input of all("[name]", byId("numbers"))) input.value = "";
  edited(byId("numbers").querySelector("[name]"));
}

async function open(file) {
  // One byte past the limit is enough for the server to refuse it.
  const head = file.slice(0, Number(byId("file").dataset.mostBytes) + 1);
  await replaceForm(`open?${new URLSearchParams({ name: file.name })}`, () => head);
  byId("file").value = "";
}

async function openMoment({ moment: minute, score, cards }) {
  if (await replaceForm("moment", () => ({ form: log(), minute, score, cards }))) document.querySelector("[data-view=now]").focus();
}

async function download(button) {
  const name = button.dataset.download;
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    const about = name.endsWith(".yaml") ? scenario() : subject();
    const content = await (await post(`download/${name}`, { form: about, theme: theme() })).blob();
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (refusal) {
    say("trouble", [refusal.message]);
  } finally {
    button.ariaBusy = "false";
  }
}

function pressed(button) {
  const { dataset } = button;
  if (dataset.step) step(button.parentElement.querySelector("input"), Number(dataset.step));
  else if (dataset.download) download(button);
  else if (dataset.edit) editTable(dataset);
  else if (dataset.moment) openMoment(dataset);
  else if ("example" in dataset) replaceForm("example", () => ({}));
  else if (button.id === "dismiss") ["said", "trouble"].forEach((id) => say(id, []));
  else if (button.id === "reset-numbers") resetNumbers();
  else if (button.ariaExpanded) setDrawer(drawerOf(button), drawerOf(button).hidden);
  else if ("chooseFile" in dataset) byId("file").click();
  else if (dataset.view || dataset.go) {
    say("said", []);
    showView(dataset.view ?? dataset.go);
    remember({ ...typed(), view });
  } else if (button.id === "theme") {
    localStorage.setItem("theme", theme() === "dark" ? "light" : "dark");
    showTheme();
  }
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => (target.name || target.closest("[data-slider]")) && edited(target));
addEventListener("change", ({ target }) => {
  settle();
  if (target.id === "file" && target.files.length) open(target.files[0]);
  else if (target.id === "table-kind") editTable({ edit: "kind", kind: target.value });
  else if (target.name?.startsWith("tactic.")) settleNames();
});
addEventListener("click", ({ target }) => target.closest("button") && pressed(target.closest("button")));
addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by) return;
  if (event.target.role === "spinbutton") step(event.target, by);
  else if (!nudge(event.target, by)) return;
  event.preventDefault();
});
addEventListener("keydown", (event) => {
  const minute = event.target.closest(".timeline button");
  const next = { ArrowLeft: minute?.previousElementSibling, ArrowRight: minute?.nextElementSibling }[event.key];
  if (!next) return;
  [minute.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
});
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});
addEventListener("popstate", restore);
addEventListener("toggle", () => [refreshMarks(), showPanels()], { capture: true });
addEventListener("reconnected", () => {
  forgetPanels();
  if (field("kind").value) refresh();
  else restore();
});
prefersDark.addEventListener("change", showTheme);
isPhone.addEventListener("change", showPanels);

byId("settings").open = matchMedia("(min-width: 48rem)").matches;
watchSliders(refreshMarks);
watchAnswers(showPanels);
showTheme();
restore();
