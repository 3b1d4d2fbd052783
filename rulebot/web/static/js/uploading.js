// The host's upload, from its first byte until its outcome has been seen, whichever view is on the screen.

import { upload } from "./api.js";
import { setDraft, setDraftFiles } from "./drafts.js";
import { toast } from "./feedback.js";
import { recall, recallHere, remember, rememberHere } from "./memory.js";
import { checkNews, onNews } from "./news.js";
import { go, redraw, say, state } from "./state.js";

const POLL_MS = 400;
export const isFinished = (job) => job.stage === "done" || job.stage === "failed";
let sending = null; // until the server has the whole file
let failure = null; // of an upload that the server knows nothing of
let timer;
let onChange = () => {};

export const watchUpload = (listener) => (onChange = listener);

/** The upload to report: one that is under way, or the last, until it is dismissed. */
export function currentUpload() {
  const job = state.news.upload;
  return sending ?? failure ?? (job && job.id !== recall("upload-dismissed") ? job : null);
}

export function dismissUpload() {
  failure = null;
  if (state.news.upload && isFinished(state.news.upload)) remember("upload-dismissed", state.news.upload.id);
  onChange();
}

function conclude(job) {
  rememberHere("upload", null);
  if (job.stage === "done") {
    for (const name of ["upload/file", "upload/photos"]) setDraftFiles(name, []);
    for (const name of ["upload/title", "upload/target"]) setDraft(name, null);
  }
  if (!document.querySelector(".upload")) toast(say(`upload_${job.stage}_away`, job), null, [say("see"), () => go("#/games")]);
  else if (job.stage === "done") redraw();
}

function fail(name, error) {
  failure = { stage: "failed", name, error };
  conclude(failure);
}

onNews(({ upload: job }) => {
  const awaited = recallHere("upload");
  if (sending) return;
  if (awaited && (!awaited.id || awaited.id !== job?.id)) fail(awaited.name, say("upload_lost", awaited)); // a reload or a restart
  else if (awaited && isFinished(job)) conclude(job);
  onChange();
  clearTimeout(timer);
  if (job && !isFinished(job) && document.querySelector(".upload")) timer = setTimeout(() => checkNews().catch(() => {}), POLL_MS);
});

export async function send(file, values) {
  const progress = (done, total) => {
    sending = { stage: "sending", name: file.name, done, total };
    onChange();
  };
  dismissUpload();
  rememberHere("upload", { name: file.name });
  progress(0, 0);
  try {
    const job = await upload(file, values, progress);
    rememberHere("upload", { name: job.name, id: job.id });
    await checkNews().catch(() => {}); // so that no older news can still come, knowing nothing of it
  } catch (error) {
    fail(file.name, error.message);
  }
  sending = null;
  onChange();
  await checkNews().catch(() => {});
}
