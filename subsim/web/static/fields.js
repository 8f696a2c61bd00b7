// The form's fields: reading them, filling them, and marking the ones that are wrong.

export const byId = (id) => document.getElementById(id);
export const form = byId("scenario");
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const field = (name) => form.elements.namedItem(name);
export const isStandard = () => field("kind").value === "standard";

// Setting the same text again would have the page laid out again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setLines(element, tag, lines) {
  if (element.textContent === lines.join("")) return;
  element.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement(tag), { textContent })));
}

export const say = (id, messages) => setLines(byId(id), "p", messages);

// A blank field is left out, but for the table's, whose names give its shape. So is whatever the server knows.
function isWorthSending([name, text]) {
  if (name.startsWith("cell.")) return !isStandard();
  const [tactic, part] = name.match(/^(tactic\.\w+\.\d+)\.?(.*)/)?.slice(1) ?? [];
  if (!tactic) return Boolean(text);
  if (isStandard()) return text !== field(`${tactic}.standard`).value;
  return part === "was" ? text !== field(tactic).value : !part || Boolean(text);
}

export const typed = () => Object.fromEntries([...new FormData(form)].filter(isWorthSending));
const only = (keep) => Object.fromEntries(Object.entries(typed()).filter(([name]) => keep(name)));
export const log = () => only((name) => name.startsWith("log"));
export const scenario = () => only((name) => !/^(log|style|paste)/.test(name));
export const houseStyle = () => only((name) => name.startsWith("style"));

export function fill(values) {
  for (const input of all("[name]", form)) {
    const text = values[input.name] ?? "";
    if (input.type === "checkbox") input.checked = Boolean(text);
    else if (input.type === "radio") input.checked = input.value === text;
    else input.value = text;
    if (input.selectedIndex < 0) input.selectedIndex = 0;
  }
  reflect();
}

const shown = (input) => input.value.trim() || input.placeholder;
const isFilled = (part) => all("[name]", part).some((input) => input.value && (input.checked || !input.matches("[type=radio], [type=checkbox]")));

// Whatever on the page only repeats or depends on a field.
export function reflect() {
  byId("table-kind").value = field("kind").value;
  byId("table-kind").querySelector("[value=aside]").hidden = !field("aside").value;
  byId("table-kind").querySelector("[value=none]").hidden = !isFilled(byId("subs"));
  byId("numbers").hidden = !isStandard();
  for (const part of all("[data-needs-table]")) part.hidden = field("kind").value === "none";
  byId("reset-numbers").hidden = !isFilled(byId("numbers"));
  for (const part of all("[data-stakes]")) part.hidden = !part.dataset.stakes.includes(field("stakes").value);
  for (const part of all("[data-said-of]")) part.classList.toggle("unsaid", part.dataset.saidOf !== field("kind").value);
  for (const echo of all("[data-echo]")) setText(echo, shown(field(echo.dataset.echo)));
  byId("house-style").hidden = !field("style").value;
  for (const squad of all("[data-squad]")) {
    const [pitch, bench] = ["pitch", "bench"].map((role) => all(`[value=${role}]:checked`, squad).length);
    setText(squad.querySelector(".tally"), squad.querySelector(".roles") ? `${pitch} on the pitch, ${bench} on the bench` : "");
  }
  for (const input of all(".dial > [name], [name=minute]")) input.parentElement.classList.toggle("long", input.value.length > 7);
  for (const input of all("[role=spinbutton]")) input.ariaValueNow = parseInt(input.value || input.placeholder) || 0;
  for (const button of all("[aria-controls]")) button.classList.toggle("in-use", isFilled(drawerOf(button)));
  // Each bench shows its substitutes, and a blank row for the next.
  for (const bench of all("#subs fieldset")) {
    const rows = all(".sub-row", bench);
    const last = rows.findLastIndex((row) => isFilled(row) || row.contains(document.activeElement));
    rows.forEach((row, at) => (row.hidden = at > last + 1));
  }
  byId("no-log").hidden = Boolean(field("log").value);
  byId("with-log").hidden = !field("log").value;
}

export const drawerOf = (button) => byId(button.getAttribute("aria-controls"));

export function setDrawer(drawer, isOpen) {
  drawer.hidden = !isOpen;
  document.querySelector(`[aria-controls=${drawer.id}]`).ariaExpanded = String(isOpen);
}

export function step(input, by) {
  const now = parseInt(input.value || input.placeholder) || 0;
  input.value = Math.min(Math.max(now + by, 0), input.ariaValueMax);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

const isWithin = (name, group) => name === group || name.startsWith(`${group}.`);

export const slotOf = (name) => all("[data-error]").find((slot) => isWithin(name, slot.dataset.error));

// Each message goes beside its field.
export function mark(problems) {
  for (const input of all("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
  for (const slot of all("[data-error]")) slot.textContent = "";
  for (const { field: name, message } of problems) {
    const slot = slotOf(name);
    if (slot) slot.textContent = `${slot.textContent} ${message}`.trim();
    // A fault in a whole squad is in none of its fields.
    for (const input of /^player\.\w+$/.test(name) ? [] : inputsOf(name)) {
      input.ariaInvalid = "true";
      if (slot) input.setAttribute("aria-describedby", slot.id);
    }
    if (slot) unfold(slot);
  }
}

export const inputsOf = (name) => all("[name]", form).filter((input) => isWithin(input.name, name));

export function unfold(part) {
  for (const fold of all("details").filter((one) => one.contains(part))) fold.open = true;
  if (part.closest(".drawer")) setDrawer(part.closest(".drawer"), true);
}
