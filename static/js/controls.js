// Turns taps, forms and typing into writes. Markup says where they go: data-post, data-track, data-save.
// It also starts slow work: a link with `download`, and an ordinary form with data-working.

import { closeDrawer, openDrawer } from "./drawer.js";
import { clearErrors, say, startWork } from "./feedback.js";
import { flush, hasUnsent, send, settled, waiting, withdraw } from "./outbox.js";
import { forgetParts } from "./page.js";

const TYPING_PAUSE = 900;
const DOUBLE_TAP = 600;
const UPLOAD_MEGABYTES = 20;
let lastRoll = { address: "", at: 0 };

function isDoubleTap(source, address) {
  const again = lastRoll.address === address && Date.now() - lastRoll.at < DOUBLE_TAP;
  lastRoll = { address, at: Date.now() };
  return again || waiting(source).length > 0;
}

function post(source, body, question = source.dataset.confirm) {
  const address = source.dataset.post;
  const [now, isForm] = ["now" in source.dataset, source.matches("form")];
  if ((now && isDoubleTap(source, address + body)) || (isForm && waiting(source).length)) return;
  if (question && !confirm(question)) return;
  const stays = source.closest("#toast, [data-stays]") && !source.matches("[data-closes]");
  const panel = stays ? null : source.closest("#panel");
  source.ariaBusy = "true";
  clearErrors(source);
  const done = (accepted) => {
    source.ariaBusy = null;
    if (accepted && panel?.isConnected) panel.dataset.then ? openDrawer(panel.dataset.then) : closeDrawer();
    else if (accepted && isForm && !("keeps" in source.dataset)) source.reset();
  };
  send({ address, body, source, now, done });
}

// A box is drawn at once and sent as a difference, so that taps from two screens both count.
function mark(track, box) {
  const boxes = [...track.querySelectorAll("button")];
  const before = boxes.filter((each) => each.ariaPressed === "true").length;
  const after = boxes.indexOf(box) + (box.ariaPressed === "true" ? 0 : 1);
  forgetParts(track);
  boxes.forEach((each, index) => (each.ariaPressed = String(index < after)));
  send({ address: track.dataset.track, body: `by=${after - before}`, source: track, drawn: true });
}

function step(button) {
  const input = button.parentElement.querySelector("input");
  const value = (parseInt(input.value.replace("−", "-"), 10) || 0) + Number(button.dataset.step);
  input.value = Math.min(Math.max(value, input.dataset.low), input.dataset.high);
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

// Each edit carries the text it started from, so that the server can tell a clash.
function save(field) {
  const earlier = waiting(field).at(-1);
  const base = !earlier ? field.defaultValue : withdraw(earlier) ? earlier.base : earlier.value;
  const { value } = field;
  const done = (accepted) => {
    const [next] = waiting(field);
    if (accepted) field.defaultValue = value;
    if (accepted && !next) delete field.dataset.unsaved;
    if (!accepted && next && withdraw(next)) save(field);
  };
  field.dataset.unsaved = "";
  clearErrors(field);
  const body = String(new URLSearchParams({ base, value }));
  send({ address: field.dataset.save, body, source: field, base, value, done, typed: true, delay: TYPING_PAUSE });
}

function upload(input) {
  const body = new FormData();
  if (input.files[0].size > UPLOAD_MEGABYTES * 2 ** 20) say(`Choose a file under ${UPLOAD_MEGABYTES} MB.`, { refused: true });
  else {
    body.append(input.name, input.files[0]);
    clearErrors(input);
    send({ address: input.dataset.upload, body, source: input, now: true });
  }
  input.value = "";
}

function copy(button) {
  button.closest(".row").querySelector("input, textarea").select();
  // The clipboard API is missing on a home network's plain HTTP.
  if (document.execCommand("copy")) say("Copied.");
}

// The script is fetched only now, which keeps it out of a sheet's start.
function download(link) {
  import("./download.js").then((module) => module.download(link.href), () => location.assign(link.href));
}

function submitSlowly(event) {
  const form = event.target;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  startWork(form.dataset.working);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link?.matches("[download]")) {
    event.preventDefault();
    return download(link);
  }
  if (link && hasUnsent() && !event.defaultPrevented && !link.getAttribute("href").startsWith("#")) {
    event.preventDefault();
    return settled().then(() => location.assign(link.href));
  }
  const button = event.target.closest("button");
  if (!button) return;
  if (button.dataset.post) post(button, "");
  else if (button.dataset.open) openDrawer(button.dataset.open);
  else if (button.dataset.step) step(button);
  else if ("copy" in button.dataset) copy(button);
  else if (button.parentElement.dataset.track) mark(button.parentElement, button);
});
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.working) return submitSlowly(event);
  if (form.getAttribute("method")) return; // an ordinary form
  event.preventDefault();
  if (form.dataset.post) post(form, String(new URLSearchParams(new FormData(form, event.submitter))), event.submitter?.dataset.confirm);
});
document.addEventListener("input", ({ target }) => (target.dataset.save ? save(target) : clearErrors(target)));
document.addEventListener("change", ({ target }) => target.dataset.upload && target.files.length && upload(target));
document.addEventListener("focusout", ({ target }) => target.dataset?.save && flush());
