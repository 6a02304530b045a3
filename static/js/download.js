// Fetches a file that the server has to make first, so that the wait shows and a refusal can be read.

import { say, startWork } from "./feedback.js";
import { settled } from "./outbox.js";

const KEPT_SECONDS = 60; // a phone may ask where to save before it reads the file
const fetching = new Set();

function nameOf(response) {
  const [, encoded, quoted] = response.headers.get("Content-Disposition").match(/filename(?:\*=utf-8''(.+)|="(.*)")/);
  return encoded ? decodeURIComponent(encoded) : quoted.replace(/\\(.)/g, "$1");
}

async function save(response) {
  const [href, name] = [URL.createObjectURL(await response.blob()), nameOf(response)];
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_SECONDS * 1000);
  say(`${name} is ready.`);
}

export async function download(address) {
  if (fetching.has(address)) return;
  fetching.add(address);
  const finish = startWork("Preparing the file…");
  try {
    await settled(); // so that it holds what was just typed
    const response = await fetch(address, { headers: { "HX-Request": "true" } });
    if (response.ok) await save(response);
    else if (response.status === 401) location.reload();
    else say((await response.json()).message, { refused: true });
  } catch {
    say("No answer from the server. Try again.", { refused: true });
  }
  finish();
  fetching.delete(address);
}
