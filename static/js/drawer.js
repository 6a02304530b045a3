// The drawer: one modal panel, fetched when asked for and refreshed whenever the page changes under it.

import { refuse, say } from "./feedback.js";

const [drawer, body, overlays] = ["drawer", "drawer-body", "overlays"].map((id) => document.getElementById(id));

export const closeDrawer = () => drawer.close();

export function openDrawer(address) {
  htmx.ajax("GET", address, { source: body, target: body, swap: "innerHTML" }).catch(() => {});
}

body.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== body) return;
  if (!drawer.open) drawer.showModal();
  drawer.append(overlays); // anything outside a modal dialog is inert, the toast's Undo included
  drawer.scrollTo(0, 0);
  if (!drawer.contains(document.activeElement)) drawer.querySelector("[data-close]").focus();
});
body.addEventListener("htmx:responseError", ({ detail: { xhr, elt, requestConfig } }) => {
  if (requestConfig.triggeringEvent?.type === "refresh") return; // what it showed has gone; keep what was typed
  if (xhr.status === 401) return location.reload();
  refuse(elt, JSON.parse(xhr.responseText));
});
for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  body.addEventListener(failure, ({ target }) => target === body && say("That needs a connection.", { refused: true }));
}
drawer.addEventListener("close", () => {
  if (drawer.open) return;
  document.body.append(overlays);
  body.replaceChildren();
});
drawer.addEventListener("click", ({ target }) => {
  if (target === drawer || target.closest("#drawer > [data-close]")) closeDrawer();
});
// Enter would press a form's first button, which in a drawer is rarely the one meant.
drawer.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  // A button with a name is one answer among several, so it is never the one.
  if (event.target.name) [...drawer.querySelectorAll('[type=submit]:is([name=""], :not([name]))')].at(-1)?.click();
});
document.addEventListener("morphed", () => {
  if (drawer.open && body.firstElementChild) htmx.trigger(body.firstElementChild, "refresh");
});
