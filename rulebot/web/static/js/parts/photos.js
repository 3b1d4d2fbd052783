// The photos of a book's pages, as they are taken or picked and put in order.

import { button, el, fill, speak } from "../dom.js";
import { draftFiles, setDraftFiles } from "../drafts.js";
import { icon } from "../icons.js";
import { say } from "../state.js";

const THUMBNAIL = 128;
const DRAFT = "upload/photos";
const thumbnails = new WeakMap();

export const isPhoto = (file) => file.type.startsWith("image/") || /\.(hei[cf]|tiff?)$/i.test(file.name);

/** A canvas, since the page may load pictures only from the server. Not every browser can draw HEIC or TIFF. */
let drawing = Promise.resolve();
function thumbnail(file) {
  const place = el("span.thumbnail", icon("page"));
  const draw = async () => {
    const picture = await createImageBitmap(file, { resizeWidth: THUMBNAIL, resizeQuality: "medium" });
    const canvas = el("canvas", { width: picture.width, height: picture.height });
    canvas.getContext("2d").drawImage(picture, 0, 0);
    picture.close();
    fill(place, canvas);
  };
  drawing = drawing.then(draw).catch(() => {}); // one at a time, or a whole book would fill a phone's memory
  return place;
}

/** `onChange` is told how many photos there are. */
export async function photoList(onChange) {
  const pages = [...(await draftFiles(DRAFT))];
  const list = el("ol.photos");
  const shutter = button(".wide", takePhoto);
  const camera = el("input", { type: "file", accept: "image/*", capture: "environment", hidden: true });
  const node = el("div.stack", list, shutter);
  camera.addEventListener("change", () => {
    add([...camera.files]);
    camera.value = "";
    shutter.scrollIntoView({ block: "center" });
  });

  function takePhoto() {
    node.append(camera);
    camera.click();
  }

  function row(file, at) {
    if (!thumbnails.has(file)) thumbnails.set(file, thumbnail(file));
    const number = at + 1;
    const control = (name, label, onclick, disabled) =>
      el(`button.round.${name}`, { type: "button", onclick, disabled, "aria-label": label }, icon(name));
    return el(
      "li",
      thumbnails.get(file),
      el("span", el("span.title", say("photo_page", { number })), el("span.hint", file.name)),
      control("up", say("photo_earlier", { number }), () => move(at, at - 1, ".up"), at === 0),
      control("down", say("photo_later", { number }), () => move(at, at + 1, ".down"), number === pages.length),
      control("remove", say("photo_drop", { number }), () => drop(at)),
    );
  }

  function move(from, to, control) {
    pages.splice(to, 0, ...pages.splice(from, 1));
    keep();
    const moved = list.children[to];
    (moved.querySelector(`${control}:enabled`) ?? moved.querySelector("button:enabled")).focus();
    speak(say("photo_page", { number: to + 1 }));
  }

  function drop(at) {
    pages.splice(at, 1);
    keep();
    shutter.focus({ preventScroll: true });
  }

  function draw() {
    fill(list, pages.map(row)).hidden = pages.length === 0;
    fill(shutter, icon("camera"), pages.length ? say("photo_next") : say("photo_first"));
    onChange(pages.length);
  }

  function add(files) {
    files.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
    pages.push(...files);
    keep();
  }

  function keep() {
    setDraftFiles(DRAFT, [...pages]);
    draw();
  }

  draw();
  return { node, add, files: () => pages };
}
