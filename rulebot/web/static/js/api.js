// Talking to the server. The key travels in a cookie that scripts cannot read.

import { say, state } from "./state.js";

const pairs = ([name, value]) => [value ?? []].flat().map((each) => [name, each]); // a list repeats its name
const query = (values) => new URLSearchParams(Object.entries(values).flatMap(pairs));

const PATIENCE_MS = 20000;

/** `status` is 0 where the server was not reached, or did not answer in time. */
function failure(status, words, code) {
  return Object.assign(new Error(status === 401 ? say("no_key") : (words ?? say("offline"))), { status, code });
}

/** Whether the server looked at the request and found it wrong, as against not being reached. */
export const isRefusal = (error) => error.status === 400 || error.status === 422;

async function call(method, path, body, patience = PATIENCE_MS) {
  const headers = { "Content-Type": "application/json", "Accept-Language": state.lang };
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  let response, reply;
  try {
    response = await fetch(`/api/${path}`, { method, headers, body: body && JSON.stringify(body), signal: giveUp.signal });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw failure(0, giveUp.signal.aborted ? say("timed_out") : null);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw failure(response.status, reply?.error, reply?.code);
  return reply;
}

export const get = (path, values = {}, patience) =>
  call("GET", `${path}?${query({ lang: state.lang, ...values })}`, undefined, patience);
export const post = (path, body, patience) => call("POST", path, body, patience);
export const remove = (path) => call("DELETE", path);

export const inGame = (game, ...parts) => ["games", game, ...parts].map(encodeURIComponent).join("/");

export function passagePath(id) {
  const [game, name] = id.split("/");
  return inGame(game, "passages", name);
}

/** Send a file. Unlike fetch, XMLHttpRequest tells how much of it has gone. */
export function upload(file, values, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/upload?${query({ name: file.name, ...values })}`);
    request.setRequestHeader("Accept-Language", state.lang);
    request.responseType = "json";
    let timer;
    const watch = () => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), PATIENCE_MS * 3);
    };
    request.upload.onprogress = (event) => {
      watch();
      onProgress(event.loaded, event.total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      if (request.status === 202) resolve(request.response);
      else reject(failure(request.status, request.response?.error));
    };
    watch();
    request.send(file);
  });
}
