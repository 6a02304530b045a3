// Morphs fresh HTML into the page without disturbing what the user is doing.

import { applyView } from "./view.js";

// Attributes that the user or a script has set, and that the server knows nothing of.
const LOCAL = new Set(["open", "aria-expanded", "aria-invalid", "aria-describedby", "data-on", "data-on-phone"]);
const MOST_PARTS = 300; // a proxy limits the length of a header
const originals = new WeakMap(); // of the copies that stand in a fresh page

export const page = () => document.getElementById("page");

function isChanged(control) {
  if (control.matches("select")) return control.dataset.touched !== undefined;
  if (control.matches("[type=checkbox], [type=radio]")) return control.checked !== control.defaultChecked;
  return control.type !== "hidden" && control.value !== control.defaultValue;
}

// A field that saves itself takes the server's text once its own edits have all arrived.
function updateSaved(field, fresh) {
  if (field.dataset.unsaved !== undefined) return forgetParts(field);
  const [typed, start, end] = [field.value, field.selectionStart, field.selectionEnd];
  const focused = field === document.activeElement;
  const tidied = (text) => text.trim().replace(/\s+/g, " ");
  field.defaultValue = fresh.value;
  if (typed === fresh.value || (focused && tidied(typed) === tidied(fresh.value))) return;
  field.value = fresh.value;
  const shift = Math.max(0, fresh.value.indexOf(typed));
  if (focused) field.setSelectionRange(start + shift, end + shift);
}

// The parts that the server need not send again, by name.
export function keptParts() {
  const parts = [...page().querySelectorAll("[data-part]")].slice(0, MOST_PARTS);
  return new Map(parts.map((part) => [part.dataset.part, part]));
}

// For an element that differs from what the server sent, so that the next reply has it whole.
export function forgetParts(element) {
  for (let part; (part = element.closest("[data-part]")); ) delete part.dataset.part;
}

function fillIn(fresh, kept) {
  for (const standIn of fresh.querySelectorAll("[data-kept]")) {
    const original = kept.get(standIn.dataset.kept);
    const copy = original.cloneNode(true);
    originals.set(copy, original);
    standIn.replaceWith(copy);
  }
}

Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) => {
  if (!(old instanceof Element)) return true;
  if (old.matches("[data-keep]") || originals.get(fresh) === old) return false;
  if (old.matches("[data-save]") && old.dataset.save === fresh.dataset.save) {
    updateSaved(old, fresh);
    return false;
  }
  if (old.matches("select") && isChanged(old) && old.length !== fresh.length) {
    const kept = [...fresh.options].find((option) => option.value === old.value);
    if (kept) kept.selected = true;
    return true;
  }
  const answered = old.matches("input, select, textarea") && old.id === fresh.id && isChanged(old);
  if (answered) forgetParts(old);
  return !answered;
};
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) =>
  !LOCAL.has(name) && !(name === "aria-current" && element.matches("[data-tab-link], [data-phone-link]"));
Idiomorph.defaults.callbacks.beforeNodeRemoved = (node) => !node.matches?.(".error[data-keep]");

// Returns false for another kind of page, such as a draft that has become a sheet: that needs its own styles.
export function morph(target, { text, kept }) {
  const fresh = new DOMParser().parseFromString(text, "text/html").body.firstElementChild;
  if (fresh?.id !== target.id || fresh.dataset.template !== target.dataset.template) return false;
  fillIn(fresh, kept);
  Idiomorph.morph(target, fresh);
  htmx.process(target);
  applyView();
  document.dispatchEvent(new CustomEvent("morphed", { detail: target.id }));
  return true;
}

document.addEventListener("input", ({ target }) => {
  forgetParts(target);
  if (target.matches("select")) target.dataset.touched = "";
});
document.addEventListener("reset", ({ target }) => {
  for (const select of target.querySelectorAll("select")) delete select.dataset.touched;
});
document.addEventListener("morphed", () => {
  const history = document.getElementById("history");
  if (history?.checkVisibility()) htmx.trigger(history, "refresh");
});
