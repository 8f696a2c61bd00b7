// What follows an edit, in turn: the chances at once, then the advice, its reasons, and the sliders' marks.

import { all, byId, field, isStandard, mark, reflect, scenario, setText, slotOf, typed } from "./fields.js";
import { ask, follow } from "./server.js";
import { outdateMarks, placeMarks, placeSliders, unmarked } from "./sliders.js";

const OUTLOOK_PATIENCE = 300;
const SLOW_PATIENCE = 4000;
const MARKS_PAUSE = 100;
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
  byId("undo-fault").hidden = !first?.field || !lastSound;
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

// The server marks a few sliders at a time, so this asks again until none is left.
const askMarks = follow(
  async () => {
    const form = scenario();
    return { ...(await ask("marks", { form, fields: unmarked() })), asked: JSON.stringify(form) };
  },
  (reply) => {
    if (!reply.marks || reply.asked !== JSON.stringify(scenario())) return;
    placeMarks(reply.marks);
    if (unmarked().length) askMarks();
  },
  SLOW_PATIENCE,
);

export function refreshMarks() {
  clearTimeout(marksPause);
  marksPause = setTimeout(() => !isAwaited("advice") && !problems().length && unmarked().length && askMarks(), MARKS_PAUSE);
}
