// Morphs fresh HTML into the page without disturbing what the user is doing.

import { applyView } from "./view.js";

// Attributes that the user or a script has set, and that the server knows nothing of.
const LOCAL = new Set(["open", "aria-expanded", "aria-invalid", "aria-describedby", "data-on", "data-on-phone"]);

export const page = () => document.getElementById("page");

function isChanged(control) {
  if (control.matches("select")) return control.dataset.touched !== undefined;
  if (control.matches("[type=checkbox], [type=radio]")) return control.checked !== control.defaultChecked;
  return control.type !== "hidden" && control.value !== control.defaultValue;
}

// A field that saves itself takes the server's text once its own edits have all arrived.
function updateSaved(field, fresh) {
  if (field.dataset.unsaved !== undefined) return;
  const [typed, start, end] = [field.value, field.selectionStart, field.selectionEnd];
  const focused = field === document.activeElement;
  const tidied = (text) => text.trim().replace(/\s+/g, " ");
  field.defaultValue = fresh.value;
  if (typed === fresh.value || (focused && tidied(typed) === tidied(fresh.value))) return;
  field.value = fresh.value;
  const shift = Math.max(0, fresh.value.indexOf(typed));
  if (focused) field.setSelectionRange(start + shift, end + shift);
}

Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, fresh) => {
  if (!(old instanceof Element)) return true;
  if (old.matches("[data-keep]")) return false;
  if (old.matches("[data-save]") && old.dataset.save === fresh.dataset.save) {
    updateSaved(old, fresh);
    return false;
  }
  if (old.matches("select") && isChanged(old) && old.length !== fresh.length) {
    const kept = [...fresh.options].find((option) => option.value === old.value);
    if (kept) kept.selected = true;
    return true;
  }
  return !(old.matches("input, select, textarea") && old.id === fresh.id && isChanged(old));
};
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) =>
  !LOCAL.has(name) && !(name === "aria-current" && element.matches("[data-tab-link], [data-phone-link]"));
Idiomorph.defaults.callbacks.beforeNodeRemoved = (node) => !node.matches?.(".error[data-keep]");

// Returns false for another kind of page, such as a draft that has become a sheet: that needs its own styles.
export function morph(target, html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
  if (fresh?.id !== target.id || fresh.dataset.template !== target.dataset.template) return false;
  Idiomorph.morph(target, fresh);
  htmx.process(target);
  applyView();
  document.dispatchEvent(new CustomEvent("morphed", { detail: target.id }));
  return true;
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("select")) target.dataset.touched = "";
});
document.addEventListener("reset", ({ target }) => {
  for (const select of target.querySelectorAll("select")) delete select.dataset.touched;
});
document.addEventListener("morphed", () => {
  const history = document.getElementById("history");
  if (history?.checkVisibility()) htmx.trigger(history, "refresh");
});
