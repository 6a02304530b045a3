// Sends writes and refetches one at a time, so that replies arrive in order. An edit waits here, and in
// localStorage, until the server has answered it; its key lets the server count a retry only once.

import { keptParts, morph, page } from "./page.js";
import { refuse, say, showReceipt } from "./feedback.js";

const PREFIX = `outbox:${page().dataset.user}:`;
const TIMEOUT_SECONDS = 15;
const queue = [];
const stale = new Map(); // topic: the action that made it stale
const state = { busy: false, failing: false, signedOut: false, connected: null };
let timer;

// Phones on a home network use plain HTTP, where crypto.randomUUID is missing.
const newKey = () => `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint32Array(3)).join("")}`;

function store(write) {
  try {
    localStorage.setItem(PREFIX + write.key, JSON.stringify([write.address, write.body]));
  } catch {
    // Storage is full or blocked: the edit still waits in memory, and leaving the page asks first.
    write.unstored = true;
  }
}

function drop(write) {
  queue.splice(queue.indexOf(write), 1);
  localStorage.removeItem(PREFIX + write.key);
}

// A write is {address, body, source, now, delay, typed, done(accepted)}. One marked `now` is never retried.
export function send(write) {
  if (write.now && state.failing) {
    write.done?.(false);
    say("That needs a connection, so it was not sent.", { refused: true });
  } else {
    Object.assign(write, { key: newKey(), due: Date.now() + (write.delay ?? 0) });
    if (!write.delay) flush();
    queue.push(write);
    if (!write.now) store(write);
  }
  pump();
}

export const waiting = (source) => queue.filter((write) => write.source === source);

export function withdraw(write) {
  if (!write.tried) drop(write);
  return !write.tried;
}

export function flush() {
  for (const write of queue) write.due = 0;
  queueMicrotask(pump);
}

export function markStale(topics) {
  for (const [topic, action] of Object.entries(topics)) stale.set(topic, action);
  pump();
}

export function setConnected(connected) {
  state.connected = connected;
  pump();
}

// Resolves once nothing is left to send, or sending has failed and the edits are waiting in storage.
export async function settled() {
  flush();
  while (queue.length && !state.failing && !state.leaving) await new Promise((wake) => setTimeout(wake, 30));
}

export const hasUnsent = () => queue.length > 0;

function showStatus() {
  const unsaved = queue.length > 0;
  const refused = document.querySelector("[data-save][aria-invalid]");
  let status = ["ok", state.connected ? "Live · saved" : ""];
  if (state.signedOut) status = ["trouble", `${unsaved ? "Not saved" : "Signed out"} · reload to sign in`];
  else if (unsaved && (state.failing || state.connected === false)) status = ["trouble", "Not saved · retrying"];
  else if (state.connected === false) status = ["trouble", "Offline · reconnecting"];
  else if (unsaved) status = ["saving", "Saving…"];
  else if (refused) status = ["trouble", "Not saved · see the marked field"];
  const element = document.getElementById("status");
  element.dataset.state = status[0];
  element.ariaLive = status[0] === "trouble" ? "polite" : "off";
  if (element.textContent !== status[1]) element.textContent = status[1];
}

async function request(address, options = {}) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const kept = keptParts();
  const headers = { "HX-Request": "true", "HX-Current-URL": location.href, "X-CSRFToken": token, ...options.headers };
  headers["Parts-Kept"] = [...kept.keys()].join(" ");
  const response = await fetch(address, { ...options, headers, signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
  const text = await response.text();
  state.signedOut = response.status === 401;
  if (state.signedOut || response.status === 429 || response.status >= 500) throw new Error(`${address} answered ${response.status}`);
  return { response, text, kept };
}

async function deliver(write) {
  write.tried = true;
  const body = typeof write.body === "string" ? new URLSearchParams(write.body) : write.body;
  const reply = await request(write.address, { method: "POST", body, headers: { "Retry-Key": write.key } });
  const { response, text } = reply;
  drop(write);
  write.done?.(response.ok);
  if (!response.ok) {
    stale.set("*", "");
    const readable = response.headers.get("Content-Type")?.includes("json");
    return refuse(write.source, readable ? JSON.parse(text) : { message: "The server refused that.", field: "" });
  }
  const [receipt, elsewhere] = ["Receipt", "HX-Redirect"].map((name) => response.headers.get(name));
  // With more taps on their way, this reply would briefly undo what they have already drawn.
  const outdated = !text || queue.some((next) => next.drawn);
  if (outdated) stale.set("*", "");
  const leaving = Boolean(elsewhere) || (!outdated && !morph(page(), reply));
  if (receipt) showReceipt(JSON.parse(receipt), { leaving, typed: write.typed });
  if (leaving) leave(elsewhere);
}

// With no address, loads this page afresh. Unsent edits wait in storage.
export function leave(address) {
  if (state.leaving) return;
  state.leaving = true;
  const [there, here] = [address ?? location.href, location.href].map((each) => new URL(each, location).href.split("#")[0]);
  if (there === here) location.reload();
  else location.assign(address);
}

async function refetch() {
  const { watch = "", cursor = "", campaign } = page().dataset;
  const topics = [...stale].filter(([, action]) => !(action && cursor.includes(action))).map(([topic]) => topic);
  const log = document.getElementById("log");
  stale.clear();
  try {
    if (topics.some((topic) => topic === "*" || watch.split(" ").includes(topic))) {
      const reply = await request(location.href);
      if (!reply.response.ok || !morph(page(), reply)) leave();
    } else if (log && topics.includes("log")) {
      morph(log, await request(`${campaign}log/`));
    }
  } catch (error) {
    stale.set("*", "");
    throw error;
  }
}

async function pump() {
  showStatus();
  if (state.busy || state.leaving) return;
  clearTimeout(timer);
  const write = queue[0]?.due <= Date.now() ? queue[0] : null;
  if (!write && !stale.size) {
    if (queue.length) timer = setTimeout(pump, queue[0].due - Date.now());
    return;
  }
  state.busy = true;
  try {
    await (write ? deliver(write) : refetch());
    state.failing = false;
  } catch (error) {
    console.warn(error);
    state.failing = true;
    abandonRolls();
  }
  state.busy = false;
  showStatus();
  timer = setTimeout(pump, state.failing ? 2000 : 0);
}

// A roll that turned up minutes later would surprise the table.
function abandonRolls() {
  for (const write of queue.filter((each) => each.now)) {
    drop(write);
    write.done?.(false);
    stale.set("*", "");
    say("No answer from the server. Check the log before you try again.", { refused: true });
  }
}

for (const name of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX)).sort()) {
  const [address, body] = JSON.parse(localStorage.getItem(name));
  queue.push({ key: name.slice(PREFIX.length), address, body, due: 0, tried: true, typed: true });
}
addEventListener("online", pump);
addEventListener("beforeunload", (event) => queue.some((write) => write.unstored) && event.preventDefault());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", flush);
pump();
