// Listens for what has gone stale. On each connection the server compares our cursor, so nothing is missed.

import { leave, markStale, setConnected } from "./outbox.js";
import { page } from "./page.js";

const [RECONNECT, SIGNED_OUT, NOT_A_MEMBER] = [4000, 4401, 4404];
const SILENCE_SECONDS = 35; // the server speaks every 15
let socket;
let timer;
let failures = 0;

function connect() {
  const { campaign, cursor } = page().dataset;
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${campaign}live/?cursor=${cursor}`);
  timer = setTimeout(lost, 10_000);
  socket.onmessage = ({ data }) => {
    failures = 0;
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_SECONDS * 1000);
    setConnected(true);
    markStale(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    // The pause lets the reply to one's own leaving lead elsewhere first.
    if (code === SIGNED_OUT || code === NOT_A_MEMBER) timer = setTimeout(() => leave(), 1000);
    else if (code === RECONNECT) connect();
    else lost();
  };
}

function hangUp() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
}

function lost() {
  hangUp();
  setConnected(false);
  timer = setTimeout(connect, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2));
}

if (page().dataset.campaign) {
  connect();
  addEventListener("online", connect);
  addEventListener("offline", lost);
  // A phone that has slept may hold a socket that is long dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
}
