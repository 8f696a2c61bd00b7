// The page's wiring: an edit goes to the address and the server, and the reply goes to its places.

import { remember, remembered, settle } from "./address.js";
import { isAnswered, problems, refreshAnswers, refreshMarks, refusePage, soundForm, watchAnswers } from "./answers.js";
import { all, byId, drawerOf, field, fill, form, houseStyle, inputsOf, isStandard, log, mark, reflect, say, scenario, setDrawer, slotOf, step, typed, unfold } from "./fields.js";
import { forgetPanels, refreshPanels } from "./panels.js";
import { ask, post } from "./server.js";
import { followFields, followTyping, forgetMarks, nudge, watchSliders, writeFrom } from "./sliders.js";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isPhone = matchMedia("(max-width: 36rem)");

let view = "now";
let replacements = 0;
let hasTyped = false;
let isBehindAddress = true;
let squadWanted = "";

const theme = () => localStorage.getItem("theme") ?? (prefersDark.matches ? "dark" : "light");
const look = () => ({ theme: theme(), style: field("style").value });
const words = (template) => byId(template).content.textContent;
const sideOf = (part) => part.closest?.("[data-squad]")?.dataset.squad ?? "";
const subject = () => (view === "replay" && field("log").value ? log() : scenario());

function panelQuestion(panel) {
  if (view !== "replay" && (problems().length || !isAnswered())) return null;
  const drawing = panel.dataset.panel.startsWith("figure") ? { ...look(), isNarrow: isPhone.matches } : {};
  return { form: subject(), ...drawing };
}

const showPanels = () => refreshPanels(panelQuestion);

function keepInAddress(how) {
  isBehindAddress = false;
  remember({ ...typed(), view }, how);
}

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

// Have the server make the whole form: from the address, a file, or a change to the shape of the table or a squad.
async function replaceForm(path, body, { inPlace = false, notes = [], side = "" } = {}) {
  const reply = await newForm(path, body);
  if (!reply) return false;
  const onward = { notes: reply.notes };
  if (reply.sheet) return replaceForm("table/sheet", () => ({ form: typed(), sheet: reply.sheet }), onward);
  if (reply.squad) return replaceForm("squad/take", () => ({ form: typed(), squad: reply.squad, side }), onward);
  if (reply.style) return setStyle(reply.style, [words("styled"), ...reply.notes]);
  say("said", [...(reply.notes ?? []), ...notes]);
  say("trouble", (reply.problems ?? []).map(({ message }) => message));
  if (reply.problems) {
    reflect();
    if (path.startsWith("open")) say("said", [words("not-opened")]);
    return false;
  }
  const isEdit = /^(table|squad)\//.test(path);
  if (hasTyped && !isEdit && path !== "form") say("said", [...reply.notes, words("replaced")]);
  hasTyped = isEdit || (path === "form" && Object.keys(remembered()).length > 0);
  // A house style belongs to the writer, and outlasts a match.
  showForm({ ...reply, form: path === "form" ? { view: "now", ...reply.form } : { ...reply.form, ...houseStyle() } });
  if (path.startsWith("squad/")) unfold(byId("squads"));
  keepInAddress({ inPlace });
  refresh();
  return true;
}

function showForm(reply) {
  const kindBefore = field("kind").value;
  const showingRecords = all(".shows-records:checked").map((tick) => tick.closest("[data-squad]").dataset.squad);
  byId("table").innerHTML = reply.table;
  byId("squads").innerHTML = reply.squads;
  for (const side of showingRecords) all(`[data-squad=${side}] .shows-records`).forEach((tick) => (tick.checked = true));
  fill(reply.form);
  followFields(JSON.parse(form.dataset.tracks));
  forgetMarks();
  // The standard tactics have their few numbers. Any other table is the user's own, and so is in sight.
  if (!isStandard() || kindBefore !== "standard") byId("full-table").open = byId("order").open = !isStandard();
  showView(reply.form.view ?? view);
}

// The page follows its address. Where it cannot, it says so and tries again when the server is back.
async function restore() {
  const state = remembered();
  isBehindAddress = true;
  if (await replaceForm("form", () => ({ form: state }), { inPlace: true })) return;
  if (form.ariaBusy === "true" || !isBehindAddress) return;
  const why = byId("trouble").textContent;
  if (why === words("no-server")) {
    say("trouble", []);
    refusePage([{ field: "", message: why }]);
  } else if (field("kind").value) keepInAddress({ inPlace: true });
  // A damaged address still gets a page to work in, and keeps its message.
  else if (Object.keys(state).length) await replaceForm("form", () => ({ form: {} }), { notes: [why] });
}

function edited(input) {
  const slider = input.closest("[data-slider]");
  const name = slider?.dataset.slider ?? input.name;
  if (slider) writeFrom(slider);
  else if (input.closest(".dial, .clock")) followTyping(input);
  hasTyped = true;
  hush();
  if (name.startsWith("cell.") && isStandard()) field("kind").value = "adjusted";
  reflect();
  keepInAddress({ subject: name });
  refresh(slider);
}

const hush = () => ["said", "trouble"].forEach((id) => say(id, []));

function setStyle(fields, notes = []) {
  for (const name of ["style", "style.name"]) field(name).value = fields[name] ?? "";
  edited(field("style"));
  say("said", notes);
  return true;
}

// Once an edit is finished, More takes up the tactics' new names, and new chances take up the moment.
async function settleFields() {
  const before = JSON.stringify(scenario());
  const reply = await ask("table/names", { form: scenario() });
  if (reply.problems || JSON.stringify(scenario()) !== before || isBehindAddress) return;
  for (const [name, text] of Object.entries(reply.fields)) field(name).value = text;
  keepInAddress({ inPlace: true });
  refreshMarks();
}

async function editTable({ edit, side, at, kind }) {
  const body = () => ({ form: typed(), side, kind, at: Number(at) });
  if (!(await replaceForm(`table/${edit}`, body)) || !side) return;
  const names = all(`[name^="tactic.${side}."]:not([type=hidden])`);
  const next = edit === "add" ? names.at(-1) : (names[at] ?? names.at(-1));
  next.focus();
  next.select();
}

async function editSquad({ edit, side, at }) {
  if (!(await replaceForm(`squad/${edit}`, () => ({ form: typed(), side, at: Number(at) })))) return;
  const names = all(`[data-squad=${side}] [name$=".name"]`);
  (edit === "player" ? names.at(-1) : names[at ?? 0])?.focus();
}

function showFault() {
  const [{ field: name }] = problems();
  if (!slotOf(name).checkVisibility()) showView("now");
  slotOf(name).scrollIntoView({ block: "center" });
  const inputs = inputsOf(name).filter((input) => input.checkVisibility());
  (inputs.find((input) => !input.value) ?? inputs[0])?.focus({ preventScroll: true });
  keepInAddress({ inPlace: true });
}

function resetNumbers() {
  for (const input of all("[name]", byId("numbers"))) input.value = "";
  edited(byId("numbers").querySelector("[name]"));
}

// One byte past the limit is enough for the server to refuse a file.
const head = (file) => file.slice(0, Number(byId("file").dataset.mostBytes) + 1);

// With a side, the file is meant for that side's squad. `named` are the squad tables that a scenario needs.
function open(file, side, named) {
  const parts = new FormData();
  for (const one of [file, ...named]) parts.append("file", head(one), one.name);
  const query = new URLSearchParams({ name: file.name, ...(side && !isYaml(file) && { squad: side }) });
  return replaceForm(`open?${query}`, () => (named.length ? parts : head(file)), { side });
}

const isYaml = (file) => /\.ya?ml$/i.test(file.name);

// Scenarios come first, since each replaces all that went before.
async function openAll(files, side) {
  byId("file").value = squadWanted = "";
  let others = files.filter((file) => !isYaml(file));
  for (const file of files.filter(isYaml)) {
    const text = others.length ? await head(file).text() : "";
    const named = others.filter((other) => text.includes(other.name));
    others = others.filter((other) => !named.includes(other));
    if (!(await open(file, side, named))) return;
  }
  for (const file of others) if (!(await open(file, side, []))) return;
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
    const content = await (await post(`download/${name}`, { form: about, ...look() })).blob();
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
  else if (dataset.edit) (button.closest("#squads") ? editSquad : editTable)(dataset);
  else if (button.id === "show-fault") showFault();
  else if (button.id === "undo-fault") replaceForm("form", () => ({ form: { ...soundForm(), view } }));
  else if (button.id === "remove-style") setStyle({});
  else if (dataset.moment) openMoment(dataset);
  else if ("example" in dataset) replaceForm("example", () => ({}));
  else if (button.id === "dismiss") hush();
  else if (button.id === "reset-numbers") resetNumbers();
  else if (button.ariaExpanded) setDrawer(drawerOf(button), drawerOf(button).hidden);
  else if ("chooseFile" in dataset) {
    squadWanted = dataset.chooseFile;
    byId("file").click();
  } else if (dataset.view) {
    hush();
    showView(dataset.view);
    if (isBehindAddress) refresh();
    keepInAddress();
  } else if (button.id === "theme") {
    localStorage.setItem("theme", theme() === "dark" ? "light" : "dark");
    showTheme();
  }
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target, inputType }) => {
  if (target.name || target.closest("[data-slider]")) edited(target);
  if (target.name?.startsWith("paste.") && /^insertFrom/.test(inputType)) editSquad({ edit: "paste", side: sideOf(target) });
});
addEventListener("change", ({ target }) => {
  settle();
  if (target.id === "file" && target.files.length) openAll([...target.files], squadWanted);
  else if (target.id === "table-kind") editTable({ edit: "kind", kind: target.value });
  else if (/^(tactic\.|minute|more)/.test(target.name)) settleFields();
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
  openAll([...event.dataTransfer.files], sideOf(event.target));
});
addEventListener("popstate", restore);
addEventListener("toggle", () => [refreshMarks(), showPanels()], { capture: true });
addEventListener("reconnected", () => {
  forgetPanels();
  hush();
  if (isBehindAddress) restore();
  else refresh();
});
prefersDark.addEventListener("change", showTheme);
isPhone.addEventListener("change", showPanels);

byId("settings").open = matchMedia("(min-width: 48rem)").matches;
watchSliders(refreshMarks);
watchAnswers(showPanels);
showTheme();
restore();
