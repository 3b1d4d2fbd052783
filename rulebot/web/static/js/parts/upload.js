// Adding a rulebook, and the report of its import.

import { button, el, field, fill, select } from "../dom.js";
import { drafted, draftFiles, setDraft, setDraftFiles } from "../drafts.js";
import { attempt, form, problem, submitButton } from "../feedback.js";
import { play } from "../shelf.js";
import { say, state, titleOf } from "../state.js";
import { currentUpload, dismissUpload, isFinished, send, watchUpload } from "../uploading.js";
import { note } from "./passage.js";
import { isPhoto, photoList } from "./photos.js";
import { restore } from "./removed.js";

const MEGABYTE = 1e6;
const dismissButton = () => button(".plain", dismissUpload, say("close"));
let seen; // the outcome that has been scrolled to

// An outcome that has been seen is not shown again on coming back.
addEventListener("hashchange", () => {
  const job = currentUpload();
  if (job && isFinished(job) && seen === `${job.id ?? job.name} ${job.stage}`) dismissUpload();
});

function outcome(job) {
  const game = titleOf(job.game);
  const leaveFor = (view) => () => {
    dismissUpload();
    play(job.game, view);
  };
  const isNothingNew = !job.additions && job.outcomes.length > 0 && job.outcomes.every((each) => each === "unchanged");
  const line = ([name, role], at) =>
    el("p.hint", say(`upload_${job.outcomes[at]}`, { name, game, role: say(`role_${role}`), days: state.table.limits.kept_days }));
  const goBack = attempt(async () => {
    await restore(job.kept)();
    dismissUpload();
  });
  return [
    isNothingNew ? note(say("upload_nothing_new", { ...job, game })) : [el("p.success", say(job.passages ? "upload_done" : "upload_ready", job)), job.sources.map(line)],
    job.additions > 0 && el("p.hint", say("upload_additions", job)),
    job.warnings.map(note),
    button(".primary", leaveFor("ask"), say("play", { game })),
    job.kept && button(".wide", goBack, say(job.outcomes.includes("replaced") ? "upload_go_back" : "upload_take_out")),
    !isNothingNew && button(".wide", leaveFor("teach"), say("teach_offer")),
  ];
}

function report(job) {
  if (job.stage === "failed") return [problem(job.error), dismissButton()];
  if (job.stage === "done") return state.games.some(({ id }) => id === job.game) && [outcome(job), dismissButton()];
  const words = say(`upload_${job.stage}`, job);
  return el(
    "div.progress",
    el("span", words),
    el("progress", { "aria-label": words, value: job.total > 0 && job.done, max: job.total || 1 }),
  );
}

/** Photos go as one body, with each one's size and name to part it by. The time tells one book's from another's. */
function album(files) {
  const time = new Date().toLocaleString("sv").replaceAll(":", "-");
  const parts = files.map((file) => `${file.size}:${file.name.slice(-60)}`);
  return [new File(files, say("photo_book", { time })), { part: parts }];
}

export async function uploadForm() {
  const status = el("div.stack.upload", { role: "status" });
  const file = el("input", { type: "file", multiple: true, onchange: pick });
  const submit = submitButton();
  const kept = new DataTransfer();
  for (const each of await draftFiles("upload/file")) kept.items.add(each);
  file.files = kept.files;
  const photos = await photoList((count) => {
    if (count) forgetFile();
    if (count && currentUpload()?.stage === "done") dismissUpload();
    file.required = !count;
    fill(submit, count > 1 ? say("photo_send", { count }) : say("upload_button"));
  });
  const title = drafted("upload/title", el("input", { required: true, maxlength: 100, autocomplete: "off" }));
  const titleField = field(say("upload_title"), title);
  const games = [["", say("new_game")], ...state.games.map((game) => [game.id, game.title])];
  const target = drafted("upload/target", select({ onchange: showTitle }, games, ""));
  let drawn;

  function showTitle() {
    titleField.hidden = title.disabled = Boolean(target.value);
  }

  function forgetFile() {
    file.value = "";
    setDraftFiles("upload/file", []);
  }

  function pick() {
    const picked = [...file.files];
    dismissUpload();
    fill(status);
    setDraftFiles("upload/file", picked);
    if (picked.every(isPhoto)) return photos.add(picked);
    if (picked.length > 1 || photos.files().length) {
      forgetFile();
      return fill(status, problem(say("photo_or_file"))).scrollIntoView({ block: "nearest" });
    }
    const words = picked[0].name.replace(/\.\w+$/, "").replace(/[_-]+/g, " ");
    title.value ||= words.replace(/(^| )\p{Ll}/gu, (initial) => initial.toUpperCase());
    setDraft("upload/title", title.value);
  }

  function drawStatus() {
    const job = currentUpload();
    if (JSON.stringify(job) === drawn) return;
    drawn = JSON.stringify(job);
    submit.disabled = Boolean(job) && !isFinished(job);
    const content = job && report(job);
    fill(status, content);
    const stage = content && (isFinished(job) || job.stage === "sending") && `${job.id ?? job.name} ${job.stage}`;
    if (!stage || stage === seen) return;
    // It may not be on the screen yet.
    const scroll = (tries) => {
      if (status.isConnected) (seen = stage), status.scrollIntoView({ block: "center" });
      else if (tries) setTimeout(scroll, 100, tries - 1);
    };
    setTimeout(scroll, 0, 30);
  }

  async function onSubmit() {
    const [chosen, parts] = photos.files().length ? album(photos.files()) : file.files;
    const limit = state.table.limits.upload;
    if (chosen.size > limit) throw new Error(say("upload_too_large", { limit: limit / MEGABYTE }));
    await send(chosen, { ...(target.value ? { game: target.value } : { game: title.value, new: true }), ...parts });
  }

  showTitle();
  watchUpload(drawStatus);
  drawStatus();
  const fields = [
    field(say("upload_file"), file, say("upload_formats")),
    photos.node,
    field(say("upload_target"), target),
    titleField,
  ];
  return form(".card.stack", onSubmit, fields, submit, status);
}
