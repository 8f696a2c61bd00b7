// What follows an edit, in turn: the chances at once, then the advice, its reasons, and the sliders' marks.

import { all, byId, field, isStandard, mark, reflect, scenario, setText, slotOf, typed } from "./fields.js";
import { ask, follow } from "./server.js";
import { outdateMarks, placeMarks, placeSliders, unmarked } from "./sliders.js";

const OUTLOOK_PATIENCE = 300;
const SLOW_PATIENCE = 4000;
const MARKS_PAUSE = 150;
const MARKERS = 2;
// A table of chances needs no match played out, so its sliders are quick.
const TYPED_AT_ONCE = 12;
const isTyped = () => ["chances", "odds"].includes(field("kind").value);
const seeking = new Set();
const root = document.documentElement;
const shownHtml = new WeakMap();

const PLACES = { outlook: "chances", advice: "advice", reasons: "reasons" };
const found = { page: [], outlook: [], advice: [], reasons: [] };
let lastSound = null;
let movedSlider = null;
let marksPause = null;
let onAnswer = () => {};

export const problems = () => Object.values(found).find((own) => own.length) ?? [];
const isAwaited = (part) => byId(PLACES[part]).ariaBusy !== "false";
export const isAnswered = () => !isAwaited("advice") && !isAwaited("reasons");

export function watchAnswers(listener) {
  onAnswer = listener;
}

// The fields as they last were with nothing wrong.
export const soundForm = () => lastSound;

// For a page that cannot catch up with its address. The next edit clears it.
export function refusePage(why) {
  found.page = why;
  showProblems();
}

function showProblems() {
  const [first] = problems();
  root.classList.toggle("wrong", Boolean(first));
  mark(problems());
  setText(byId("problem"), first?.message ?? "");
  byId("show-fault").hidden = !first || !slotOf(first.field);
  byId("undo-fault").hidden = !found.outlook[0]?.field || !lastSound;
  onAnswer();
}

export function refreshAnswers(moved) {
  found.page = [];
  movedSlider = moved;
  for (const id of Object.values(PLACES)) byId(id).ariaBusy = "true";
  outdateMarks(moved);
  askOutlook();
  askAdvice();
  askReasons();
}

function place({ html, text }) {
  for (const part of all("[data-html]").filter((one) => one.dataset.html in html)) {
    if (html[part.dataset.html] !== shownHtml.get(part)) part.innerHTML = html[part.dataset.html];
    shownHtml.set(part, html[part.dataset.html]);
  }
  for (const part of all("[data-text]").filter((one) => one.dataset.text in text)) setText(part, text[part.dataset.text]);
}

// Whether there is something to show. A reply about a form that has changed since says nothing of mistakes.
function took(part, reply, isLatest) {
  if (!isLatest && (reply.problems || problems().length)) return false;
  found[part] = reply.problems ?? [];
  byId(PLACES[part]).ariaBusy = String(!isLatest);
  // The slower parts may still hold a refusal of a form that has since been put right.
  if (!reply.problems) for (const other of Object.keys(PLACES).filter(isAwaited)) found[other] = [];
  if (isLatest && !problems().length) lastSound = typed();
  if (!reply.problems) place(reply);
  showProblems();
  refreshMarks();
  return !reply.problems;
}

const askOutlook = follow(
  () => ask("outlook", { form: scenario() }),
  (reply, isLatest) => {
    if (!took("outlook", reply, isLatest)) return;
    for (const [name, text] of Object.entries(reply.placeholders)) field(name).placeholder = text;
    for (const name of ["--home", "--away"]) root.style.setProperty(name, reply.colours[name] ?? "");
    document.title = `${reply.text.situation} subsim`;
    if (isLatest) {
      for (const [name, text] of Object.entries(isStandard() ? reply.values : {})) field(name).value = text;
      placeSliders(reply.sliders, movedSlider);
    }
    reflect();
  },
  OUTLOOK_PATIENCE,
);

const askAdvice = follow(
  () => ask("advice", { form: scenario() }),
  (reply, isLatest) => {
    if (took("advice", reply, isLatest)) byId("advice").prepend(document.querySelector(`.bench.${reply.first}`));
  },
  SLOW_PATIENCE,
);

const askReasons = follow(
  () => ask("reasons", { form: scenario() }),
  (reply, isLatest) => took("reasons", reply, isLatest),
  SLOW_PATIENCE,
);

// Two workers find marks at once. Each takes the next few sliders, until none is left.
async function findMarks() {
  const form = scenario();
  const taken = [...seeking].filter((one) => one.asked === JSON.stringify(form));
  const fields = unmarked().filter((name) => !taken.some((one) => one.fields.includes(name)));
  if (seeking.size === MARKERS || !fields.length || isAwaited("advice") || problems().length) return;
  const job = { asked: JSON.stringify(form), fields: fields.slice(0, isTyped() ? TYPED_AT_ONCE : 1) };
  seeking.add(job);
  findMarks();
  const reply = await ask("marks", { form, fields: job.fields });
  seeking.delete(job);
  if (job.asked !== JSON.stringify(scenario())) return refreshMarks();
  if (!reply.marks) return;
  placeMarks(reply.marks);
  findMarks();
}

export function refreshMarks() {
  clearTimeout(marksPause);
  marksPause = setTimeout(findMarks, MARKS_PAUSE);
}
