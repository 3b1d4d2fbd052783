// The real page of an imported PDF, over the whole screen.

import { get, passagePath } from "../api.js";
import { button, el, fill } from "../dom.js";
import { problem } from "../feedback.js";
import { icon } from "../icons.js";
import { say } from "../state.js";

const PATIENCE_MS = 90000; // a scan is read by OCR to find the mark
const [READABLE, LEGIBLE] = [17, 11]; // the height of the type on the screen, in pixels
const MARGIN = 12;
const WHOLE_PAGE = { left: 0, top: 0, right: 1, bottom: 0, type: 1 / 60 };

/** How wide to draw the page: so that the marked lines fit across the screen, unless they could then not be read. */
function readingWidth({ left, right, type }, screen) {
  const fitting = (screen - 2 * MARGIN) / (right - left);
  return Math.max(screen, fitting * type < LEGIBLE ? (LEGIBLE + 2) / type : Math.min(fitting, READABLE / type));
}

/** `spans` are the sentences to mark; with none, the whole passage is. */
export function showPage({ id, source }, spans) {
  const title = say("page_of", source);
  const mark = spans.map((span) => span.join("-")).join(",");
  const image = el("img", { alt: say("page_marked", source) });
  const sheet = el("div.sheet", { tabindex: 0 }, el("p.waiting", say("loading")));
  const zoom = button(".plain", () => zoomTo(), say("zoom_out"));
  let place; // of the mark, in fractions of the picture

  /** Between the whole page and reading size, which is at the mark unless a point is given. */
  function zoomTo(point) {
    const isZoomed = sheet.classList.toggle("zoomed");
    const { clientWidth: wide, clientHeight: high } = sheet;
    image.style.width = isZoomed ? `${readingWidth(place, Math.min(wide, 800))}px` : "";
    zoom.textContent = say(isZoomed ? "zoom_out" : "zoom");
    const { left, top, right, bottom } = point ?? place;
    const start = (from, to, size, room) => from * size - Math.max((room - (to - from) * size) / 2, MARGIN);
    sheet.scrollTo(start(left, right, image.width, wide), start(top, bottom, image.height, high));
  }

  async function load() {
    place = (await get(`${passagePath(id)}/page/mark`, { mark }, PATIENCE_MS)) ?? WHOLE_PAGE;
    image.src = `/api/${passagePath(id)}/page?mark=${mark}`;
    await image.decode().catch(() => Promise.reject(new Error(say("page_failed"))));
    fill(sheet, image);
    zoom.disabled = false;
    zoomTo();
  }

  image.onclick = ({ offsetX, offsetY }) => {
    const [across, down] = [offsetX / image.width, offsetY / image.height];
    zoomTo({ left: across, right: across, top: down, bottom: down });
  };
  zoom.disabled = true;
  load().catch((error) => fill(sheet, problem(error.message)));
  const close = el("button.round", { onclick: () => dialog.close(), "aria-label": say("close") }, icon("close"));
  const dialog = el("dialog.viewer", { "aria-label": title }, sheet, el("footer", el("h2", title), zoom, close));

  // The viewer is a step in the history, so that Back closes it and nothing else.
  const onBack = () => dialog.close();
  history.pushState({ viewer: true }, "");
  addEventListener("popstate", onBack);
  dialog.onclose = () => {
    removeEventListener("popstate", onBack);
    dialog.remove();
    if (history.state?.viewer) history.back();
  };
  document.body.append(dialog);
  dialog.showModal();
}
