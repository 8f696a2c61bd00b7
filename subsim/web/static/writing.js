// What a slider writes. It works from the fields as they stand, so that it never undoes what was typed.

import { field } from "./fields.js";

const PLAIN_NUMBER = /^\d*[.,]?\d+\s*%?$/;
// Three chances that total within this of 100 are read as a whole.
const SLACK = 1;

const rounded = (number) => String(Number(number.toFixed(4)));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isAsRead = (track) => Object.entries(track.readFrom).every(([name, text]) => field(name).value === text);

// One number, or the ends of a range. Null for any other way of writing them, which only the server can read.
function numbersIn(name) {
  const parts = (field(name).value.trim() || field(name).placeholder).split(/\s+to\s+/);
  return parts.every((part) => PLAIN_NUMBER.test(part)) ? parts.map((part) => parseFloat(part.replace(",", "."))) : null;
}

const middleOf = (ends) => (ends.length === 3 ? ends[1] : sum(ends) / ends.length);

// A cell's chances in percent, by field, if they make a whole.
function wholeCell(track) {
  const names = Object.keys(track.readFrom);
  const typed = names.map((name) => numbersIn(name)?.[0] ?? NaN);
  const isWhole = Math.abs(sum(typed) - 100) <= SLACK;
  const chances = isWhole ? typed : isAsRead(track) && track.chances;
  return chances && Object.fromEntries(names.map((name, at) => [name, chances[at]]));
}

// Where a slider stands by what has been typed, before the server has read that, or while it cannot. Null if unknown.
export function trackAsTyped(name, track) {
  if (track.labels.length) {
    const value = track.labels.indexOf(field(name).value.replaceAll(" ", ""));
    return value >= 0 ? { ...track, value } : isAsRead(track) ? track : null;
  }
  const ends = numbersIn(name);
  if (!ends) return isAsRead(track) ? track : null;
  const cell = track.tradesWith && wholeCell(track);
  if (cell) return { ...track, value: cell[name], max: cell[name] + cell[track.tradesWith] };
  const value = middleOf(ends);
  if (track.tradesWith) return { ...track, value, max: 100 };
  const [below, above] = [track.min - value, value - track.max].map((gap) => (gap > 0 ? (Math.ceil(gap / track.step) + 1) * track.step : 0));
  return { ...track, value, min: Math.max(0, Number(rounded(track.min - below))), max: Number(rounded(track.max + above)) };
}

// Called as a drag begins. Returns what writes each value of that drag, and gives back the value that it wrote.
export function writerFor(name, track) {
  const cell = track.tradesWith && wholeCell(track);
  if (cell) return tradingWriter(name, track.tradesWith, cell);
  const ends = numbersIn(name) ?? (isAsRead(track) ? track.ends : []);
  const shares = ends.length > 1 && middleOf(ends) ? ends.map((end) => end / middleOf(ends)) : [1];
  return (value) => {
    field(name).value = track.labels[value] ?? shares.map((share) => rounded(share * value)).join(" to ");
    return value;
  };
}

function tradingWriter(name, partner, cell) {
  const third = Object.keys(cell).find((one) => one !== name && one !== partner);
  return (wanted) => {
    const value = Math.min(wanted, 100 - cell[third]);
    field(name).value = rounded(value);
    field(partner).value = rounded(100 - cell[third] - value);
    // It may have been written as a fraction, which cannot stand beside percentages.
    if (numbersIn(third)?.[0] !== cell[third]) field(third).value = rounded(cell[third]);
    return value;
  };
}
