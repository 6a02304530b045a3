// The Import page. The file stays in its input, and is sent once for its preview and again to be kept.
// It goes around the outbox, whose time limit a long campaign would overrun.

import { startWork } from "./feedback.js";

const [form, file, progress, preview] = ["import", "file", "progress", "preview"].map((id) => document.getElementById(id));
let sending;

// The content security policy allows no picture in a data address.
async function drawPortrait(canvas) {
  const jpeg = Uint8Array.from(atob(canvas.dataset.jpeg), (character) => character.charCodeAt(0));
  canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([jpeg])), 0, 0, canvas.width, canvas.height);
}

async function upload(button) {
  sending?.abort();
  const { signal } = (sending = new AbortController());
  const body = new FormData(form, button);
  const finish = startWork(button ? "Importing…" : "Reading the file…");
  progress.textContent = "";
  if (button) button.disabled = true;
  else preview.replaceChildren();
  try {
    const response = await fetch(form.action, { method: "POST", body, signal, headers: { "HX-Request": "true" } });
    if (response.headers.has("HX-Redirect")) return location.assign(response.headers.get("HX-Redirect"));
    if (response.status === 401) return location.reload();
    if (response.status === 413) progress.textContent = "The server’s proxy does not take a file this large.";
    else if (![200, 422].includes(response.status)) progress.textContent = (await response.json()).message;
    else show(await response.text(), { refused: !response.ok, confirmed: Boolean(button) });
  } catch {
    if (!signal.aborted) progress.textContent = "No answer from the server, or the file has changed. Try again.";
  }
  finish();
  if (button) button.disabled = false;
}

function show(html, { refused, confirmed }) {
  preview.querySelector(".notice")?.remove();
  if (refused && confirmed) return preview.insertAdjacentHTML("beforeend", html); // another campaign may do
  if (refused) file.value = ""; // so that the same file, once mended, can be chosen again
  preview.innerHTML = html;
  preview.querySelector("h2")?.focus();
  preview.querySelectorAll("canvas").forEach(drawPortrait);
}

file.addEventListener("change", () => {
  const { megabytes } = form.dataset;
  if (file.files[0]?.size <= megabytes * 2 ** 20) return upload();
  sending?.abort();
  preview.replaceChildren();
  progress.textContent = file.files.length ? `That file is over ${megabytes} MB, the most that can be imported.` : "";
});
form.addEventListener("submit", ({ submitter }) => upload(submitter));
