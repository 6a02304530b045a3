// Tells the user what happened: the toast, long work, a field's error, the raised roll card, the screen reader.

const [toast, raised, announcer, working] = ["toast", "raised", "announcer", "working"].map((id) => document.getElementById(id));
const CARRIED = "receipt"; // a toast that outlives a change of page
const TOAST_SECONDS = 7;
const underWay = new Set();
let timer;
let raisedCard = "";

export function announce(text) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > 4) announcer.firstElementChild.remove();
}

export function say(text, { undo = "", redo = false, refused = false } = {}) {
  const button = toast.querySelector("button");
  toast.querySelector("span").textContent = text;
  Object.assign(button, { hidden: !undo, textContent: redo ? "Redo" : "Undo" });
  button.dataset.post = undo;
  toast.classList.toggle("refused", refused);
  toast.hidden = false;
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(() => (toast.hidden = true), TOAST_SECONDS * 1000);
}

// Shows that something slow is under way, until the function that it returns is called.
export function startWork(text) {
  const work = { text };
  const show = () => {
    working.hidden = underWay.size === 0;
    working.firstElementChild.textContent = [...underWay].at(-1)?.text ?? "";
  };
  underWay.add(work);
  show();
  announce(text);
  return () => underWay.delete(work) && show();
}

export function clearErrors(scope) {
  for (const field of [scope, ...scope.querySelectorAll("[aria-invalid]")]) {
    document.getElementById(field.getAttribute("aria-describedby"))?.remove();
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

// Puts the message beside its field where there is one to see.
export function refuse(source, { message, field }) {
  const named = source?.matches("form") ? source.querySelector(`[name="${CSS.escape(field)}"]`) : source;
  if (!named?.isConnected || !named.matches("input:not([type=hidden]), textarea, select")) {
    return say(message, { refused: true });
  }
  clearErrors(named);
  const note = Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent: message });
  note.id = `error-${named.id}`;
  note.dataset.keep = "";
  (named.closest(".field") ?? named.parentElement).append(note);
  named.setAttribute("aria-invalid", "true");
  named.setAttribute("aria-describedby", note.id);
  named.closest("details")?.setAttribute("open", "");
  if (source !== named) named.focus();
}

export function showReceipt(receipt, { leaving = false, typed = false } = {}) {
  if (leaving) return sessionStorage.setItem(CARRIED, JSON.stringify(receipt));
  if (receipt.card) raise(receipt.card);
  else if (receipt.quiet && document.querySelector(".wizard")) announce(receipt.text); // a pick shows itself
  else if (receipt.text && !typed) say(receipt.text, receipt);
}

const logged = (card) => document.querySelector(`:is(#log, #rolls) [data-card="${card}"]`);

// The log may be behind a tab or scrolled away, so one's own roll comes up over the page.
function raise(card) {
  toast.hidden = true;
  raisedCard = "";
  const inTray = document.getElementById("tray")?.dataset.latest === card;
  const event = inTray ? null : logged(card);
  event?.closest(".log-column")?.scrollTo(0, 0);
  const { top, height } = event?.getBoundingClientRect() ?? {};
  if (event && !(height > 0 && top >= 0 && top + Math.min(height, 200) < innerHeight)) raisedCard = card;
  copyRaised();
}

function copyRaised() {
  const copy = logged(raisedCard)?.cloneNode(true);
  raised.hidden = !copy || copy.matches(".undone");
  copy?.removeAttribute("id");
  if (copy) Idiomorph.morph(raised.lastElementChild, [copy], { morphStyle: "innerHTML" });
}

function lower() {
  raisedCard = "";
  raised.hidden = true;
}

// Everybody's rolls are read out as they arrive.
const cards = () => [...document.querySelectorAll("#page [data-card]")].filter((card) => !card.closest("#history"));
const heard = new Set(cards().map((card) => card.dataset.card));

document.addEventListener("morphed", () => {
  copyRaised();
  for (const card of cards().reverse().filter((card) => !heard.has(card.dataset.card))) {
    heard.add(card.dataset.card);
    for (const part of card.querySelectorAll("[data-spoken]")) {
      announce([...part.querySelectorAll("p, .die, .note, .total")].map((each) => each.textContent).join(". "));
    }
  }
});
document.addEventListener("click", ({ target }) => {
  if (target.closest("#raised [data-close]") || target.closest("#page")) lower();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && lower());

// When the control that a keyboard was on has gone, what held it takes the focus.
let around = [];
document.addEventListener("focusin", (event) => {
  if (event.target.closest("#page")) around = event.target.matches(":focus-visible") ? event.composedPath() : [];
});
document.addEventListener("morphed", () => {
  const holder = around.find((each) => each.isConnected);
  if (!holder || holder.tabIndex >= 0 || ![document.body, holder].includes(document.activeElement)) return;
  holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
});

const carried = sessionStorage.getItem(CARRIED);
sessionStorage.removeItem(CARRIED);
if (carried) showReceipt(JSON.parse(carried));
