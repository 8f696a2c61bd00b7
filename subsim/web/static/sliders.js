// Sliders: their tracks, and the marks that the server finds along them.

import { all, byId, field, setLines } from "./fields.js";
import { trackAsTyped, writerFor } from "./writing.js";

// The labels of marks that are fewer pixels apart than this stand back to back.
const LABEL_ROOM = 40;
// With more sliders in sight than this, only the one in use is marked.
const MOST_MARKED = 49;
const NEAR = 1e-4;
const known = new WeakMap();
let held = null;
let described = null;

const sliders = () => all("[data-slider]");
const nameOf = (slider) => slider.dataset.slider;
const inputOf = (slider) => slider.querySelector("input");
const about = (slider) => known.get(slider) ?? known.set(slider, {}).get(slider);
const sliderNear = (target) => target.closest?.(".dial, .clock")?.querySelector("[data-slider]") ?? null;

function setTrack(slider, track) {
  if (JSON.stringify(track) === JSON.stringify(about(slider).track)) return;
  about(slider).track = track;
  Object.assign(inputOf(slider), { min: track.min, max: track.max, step: track.step, value: track.value });
  draw(slider);
}

// The slider that was moved last keeps its scale and its place, so that neither shifts under the hand.
export function placeSliders(tracks, moved) {
  for (const slider of sliders()) {
    const track = tracks[nameOf(slider)];
    inputOf(slider).disabled = !track;
    if (track && slider !== moved && slider !== held?.slider) setTrack(slider, track);
  }
}

// Returns whether the slider now stands where its field says.
function followField(slider) {
  const track = about(slider).track && trackAsTyped(nameOf(slider), about(slider).track);
  if (track) setTrack(slider, track);
  return Boolean(track);
}

export function followTyping(input) {
  all("[data-slider]", input.closest(".cell") ?? input.closest(".dial, .clock")).forEach(followField);
}

// A form with a mistake in it gets no tracks from the server, so the usual ones stand in.
export function followFields(usualTracks) {
  for (const slider of sliders().filter((one) => nameOf(one) in usualTracks)) {
    if (!about(slider).track) setTrack(slider, usualTracks[nameOf(slider)]);
    inputOf(slider).disabled = false;
    followField(slider);
  }
}

export function writeFrom(slider) {
  const { track } = about(slider);
  const write = held?.slider === slider ? held.write : writerFor(nameOf(slider), track);
  track.value = inputOf(slider).value = write(inputOf(slider).valueAsNumber);
  draw(slider);
}

// From a number's own field, since Tab passes its slider by.
export function nudge(input, by) {
  const slider = sliderNear(input);
  if (!slider || input === inputOf(slider) || !followField(slider)) return false;
  if (by > 0) inputOf(slider).stepUp();
  else inputOf(slider).stepDown();
  inputOf(slider).dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

// Moving a slider does not move its own marks, so they stay good while it is within them.
export function outdateMarks(moved) {
  for (const slider of sliders()) {
    if (slider !== moved || !stretchAt(slider)) slider.classList.remove("marked");
  }
  describe(described);
}

// Faded marks are a guide while one number changes, but not in another scenario.
export function forgetMarks() {
  for (const slider of sliders()) {
    about(slider).marks = null;
    draw(slider);
  }
}

const needsMarks = (slider) => !slider.classList.contains("marked");

// The one in use comes first.
export function unmarked() {
  const inSight = sliders().filter((slider) => slider.checkVisibility());
  const others = inSight.length > MOST_MARKED ? [] : inSight;
  return [...new Set([described, ...others])].filter((slider) => slider?.isConnected && needsMarks(slider)).map(nameOf);
}

export function placeMarks(marks) {
  const found = sliders().filter((slider) => nameOf(slider) in marks);
  // Measured before any is drawn, so that the page is laid out once.
  for (const slider of found) about(slider).width = slider.offsetWidth;
  for (const slider of found) {
    about(slider).marks = marks[nameOf(slider)];
    slider.classList.add("marked");
    draw(slider);
  }
}

// None where the slider has left all that the server has looked at.
function stretchAt(slider) {
  const { marks, track } = about(slider);
  return marks?.stretches.find((one) => one.from - NEAR <= track?.value && track.value <= one.to + NEAR);
}

function piece(className, left, right = null, textContent = "") {
  const span = Object.assign(document.createElement("span"), { className, textContent });
  span.style.left = `${100 * left}%`;
  if (right !== null) span.style.width = `${100 * (right - left)}%`;
  return span;
}

function draw(slider) {
  const { track, marks, width } = about(slider);
  if (!track) return;
  const share = (value) => Math.min(Math.max((value - track.min) / (track.max - track.min), 0), 1);
  const stretches = marks?.stretches ?? [];
  const here = stretchAt(slider);
  const start = (one) => (one.below ? share((one.below.value + one.from) / 2) : 0);
  const end = (one) => (one.above ? share((one.above.value + one.to) / 2) : 1);
  const pieces = track.plausible.length ? [piece("band", ...track.plausible.map(share))] : [];
  if (here) {
    const crowded = here.below && here.above && (end(here) - start(here)) * width < LABEL_ROOM;
    pieces.push(piece("holds", start(here), end(here)));
    if (here.below) pieces.push(piece(crowded ? "at before" : "at", start(here), null, here.below.at));
    if (here.above) pieces.push(piece(crowded ? "at after" : "at", end(here), null, here.above.at));
  }
  const edgesOf = (one) => [one?.below && start(one), one?.above && end(one)].filter(Number.isFinite);
  for (const edge of new Set(stretches.flatMap(edgesOf))) {
    pieces.push(piece(edgesOf(here).includes(edge) ? "flip next" : "flip", edge));
  }
  slider.querySelector(".track").replaceChildren(...pieces);
  inputOf(slider).ariaValueText = field(nameOf(slider)).value || field(nameOf(slider)).placeholder;
  if (slider === described) describe(slider);
}

function flipLines(slider) {
  const { none, unknown } = byId("flips").dataset;
  if (!slider.classList.contains("marked")) return [unknown];
  const here = stretchAt(slider);
  if (!here) return [about(slider).marks?.why ?? unknown];
  const flips = [here.below?.words, here.above?.words].filter(Boolean);
  return flips.length ? flips : [none];
}

function describe(slider) {
  if (described && described !== slider) inputOf(described).removeAttribute("aria-describedby");
  described = slider;
  byId("ticker").classList.toggle("in-use", Boolean(slider));
  setLines(byId("flips"), "span", slider ? flipLines(slider) : []);
  if (slider) inputOf(slider).setAttribute("aria-describedby", "flips");
}

export function watchSliders(onChosen) {
  // What stands above a slider must not push it about as it is dragged.
  const above = [byId("answer"), byId("chances")];
  const choose = (target) => {
    describe(sliderNear(target));
    if (described && needsMarks(described)) onChosen();
  };
  addEventListener("focusin", ({ target }) => choose(target));
  addEventListener("pointerdown", ({ target }) => {
    choose(target);
    const slider = target.closest("[data-slider]");
    if (!slider || !about(slider).track) return;
    held = { slider, write: writerFor(nameOf(slider), about(slider).track) };
    inputOf(slider).focus({ preventScroll: true });
    const top = slider.getBoundingClientRect().top;
    for (const part of above.filter((one) => one.getBoundingClientRect().bottom < top)) part.style.height = `${part.offsetHeight}px`;
  });
  for (const ending of ["pointerup", "pointercancel"]) {
    addEventListener(ending, () => {
      held = null;
      for (const part of above) part.style.height = "";
    });
  }
}
