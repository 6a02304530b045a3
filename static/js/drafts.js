// Keeps a long form's answers while its tab is open, so that looking at another page loses nothing.
// The form's data-draft names the draft, and changes once the form has been applied.

const form = document.querySelector("[data-draft]");
const key = `draft ${form.dataset.draft}`;
const controls = () => [...form.querySelectorAll("input[id]:not([type=hidden]), textarea[id]")];
const answer = (control) => (control.matches("[type=checkbox], [type=radio]") ? "checked" : "value");
// Some controls are drawn only once another has its answer, so theirs wait here.
const waiting = JSON.parse(sessionStorage.getItem(key)) ?? {};

function restore() {
  const ready = controls().filter((control) => control.id in waiting);
  for (const control of ready) {
    control[answer(control)] = waiting[control.id];
    delete waiting[control.id];
  }
  if (ready.length) form.dispatchEvent(new Event("change"));
}

addEventListener("pagehide", () => {
  const answers = controls().map((control) => [control.id, control[answer(control)]]);
  sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(answers)));
});
addEventListener("load", restore);
document.addEventListener("htmx:afterSettle", restore);
