// What only this browser knows: the open tab, the text in a search box, the time of day.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// The address names either a tab of the wide layout or one of the phone's five.
function showTab() {
  const [name, tabs] = [location.hash.slice(1), all("[data-tab]")];
  const named = tabs.find((tab) => tab.dataset.tab === name);
  const wide = named ?? tabs.find((tab) => tab.dataset.phone === name) ?? tabs[0];
  const links = all("[data-phone-link]");
  const phone = named?.dataset.phone ?? (links.find((link) => link.hash === location.hash) ?? links[0])?.hash.slice(1);
  for (const tab of tabs) tab.toggleAttribute("data-on", tab === wide);
  for (const part of all("[data-phone]")) part.toggleAttribute("data-on-phone", part.dataset.phone === phone);
  for (const link of all("[data-tab-link]")) link.ariaCurrent = link.hash === `#${wide.dataset.tab}` || null;
  for (const link of links) link.ariaCurrent = link.hash === `#${phone}` || null;
}

const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();

function filter(box) {
  const scope = box.closest("[data-scope]");
  const words = plain(box.value).split(/\s+/).filter(Boolean);
  for (const group of all("[data-group]", scope)) {
    const [rows, heading] = [all("[data-find]", group), group.querySelector("h2")?.textContent];
    for (const row of rows) {
      const text = plain(`${heading} ${row.textContent} ${row.dataset.find}`);
      row.hidden = !words.every((word) => text.includes(word));
    }
    group.hidden = words.length > 0 && rows.every((row) => row.hidden);
  }
  const nothing = scope.querySelector("[data-nothing]");
  if (nothing) nothing.hidden = Boolean(scope.querySelector("[data-group]:not([hidden])"));
}

let formats;

function showTimes() {
  formats ??= [{}, { dateStyle: "medium" }].map((day) => new Intl.DateTimeFormat(undefined, { ...day, timeStyle: "short" }));
  const [[clock, calendar], today] = [formats, new Date().toDateString()];
  for (const time of all("time")) {
    const moment = new Date(time.dateTime);
    time.textContent = (moment.toDateString() === today ? clock : calendar).format(moment);
  }
}

function showPlace() {
  showTab();
  all("[data-filter]").filter((box) => box.value).forEach(filter);
}

export function applyView() {
  showPlace();
  showTimes();
}

showPlace();
// A slow phone takes long to make its first formatter, so the page is painted first.
addEventListener("load", () => requestAnimationFrame(() => setTimeout(showTimes)));
document.addEventListener("htmx:afterSwap", applyView);
addEventListener("hashchange", showTab);
document.addEventListener("input", ({ target }) => target.matches("[data-filter]") && filter(target));
document.addEventListener("reset", ({ target }) => setTimeout(() => all("[data-filter]", target).forEach(filter)));
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-tab-link], [data-phone-link]");
  if (link) {
    event.preventDefault();
    history.replaceState(null, "", link.hash);
    showTab();
    if (link.matches("[data-phone-link]")) scrollTo(0, 0);
  }
  const menu = document.getElementById("menu-button");
  menu.ariaExpanded = menu.contains(event.target) && menu.ariaExpanded !== "true";
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.matches("input, textarea")) return;
  event.preventDefault();
  (document.querySelector("dialog[open]") ?? document).querySelector("[data-filter]")?.focus();
});
