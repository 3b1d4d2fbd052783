// What has been typed or picked and not yet sent. It outlasts a change of view or language, and a reload.

import { recall, recallHere, rememberHere, rememberTonight } from "./memory.js";

/** A tab has its own. One with none takes up the latest of any, as when the QR code is scanned again. */
export const draftOf = (name) => recallHere(`draft/${name}`, recall(`draft/${name}`));

export function setDraft(name, value) {
  rememberHere(`draft/${name}`, value);
  rememberTonight(`draft/${name}`, value);
}

/** Another tab has changed the shared draft. If it has sent what this tab holds too, this one is done with it. */
export function dropIfSent(name, before, after) {
  const [was, now] = [before, after].map((entry) => JSON.parse(entry)?.value);
  if (now || !was || recallHere(`draft/${name}`, was) !== was) return false;
  rememberHere(`draft/${name}`, null);
  held.delete(name);
  return true;
}

/** Fill a field from its draft, and keep the draft as it changes. */
export function drafted(name, control) {
  const draft = draftOf(name);
  const isOffered = !control.options || [...control.options].some(({ value }) => value === draft);
  if (draft !== null && isOffered) control.value = draft;
  control.addEventListener("input", () => setDraft(name, control.value));
  return control;
}

/** Files are too large for the rest of the memory. Where the browser will not keep them, they last until a reload. */
function inFileStore(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("rulebot", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = opening.onblocked = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", mode);
      const request = use(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => null);
}

const held = new Map();

export async function draftFiles(name) {
  if (!held.has(name)) {
    const stored = draftOf(name) && (await inFileStore("readonly", (files) => files.get(name)));
    if (!held.has(name)) held.set(name, stored || []);
  }
  return held.get(name);
}

export function setDraftFiles(name, files) {
  held.set(name, files);
  setDraft(name, files.length > 0);
  return inFileStore("readwrite", (store) => (files.length ? store.put(files, name) : store.delete(name)));
}
