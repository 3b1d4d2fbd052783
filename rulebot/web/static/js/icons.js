// Line icons on a grid of 24.

const circle = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  ask: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
  rules: "M12 6.5C10 4.8 7 4.5 3 5v13c4-.5 7-.2 9 1.5 2-1.7 5-2 9-1.5V5c-4-.5-7-.2-9 1.5zm0 0v13",
  setup: "M3 6l2 2 3-4M3 13l2 2 3-4M4 19.5h3M12 6h9M12 13h9M12 19.5h9",
  score: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1 5 4 5.5M17 6h3.5c0 3.5-1 5-4 5.5M12 15v5M8 20h8",
  house: "M3 11.5L12 4l9 7.5M5.5 10v10h13V10M10 20v-5.5h4V20",
  answered: `${circle}M8 12.5l3 3 5-6.5`,
  unsure: `${circle}M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 16.8v.1`,
  not_covered: `${circle}M5.7 5.7l12.6 12.6`,
  computed: `${circle}M8 10h8M8 14h8`,
  needs_input: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  note: "M12 4l9.5 16h-19zM12 10.5v4M12 17.2v.1",
  stale: "M20 12a8 8 0 1 1-2.5-5.8M20 3.5V8h-4.5",
  page: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 16.5h6",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  send: "M12 20V5M5.5 11.5L12 5l6.5 6.5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4z",
  up: "M6 14.5l6-6 6 6",
  down: "M6 9.5l6 6 6-6",
  tick: "M5 12.5l5 5 9-11",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  remove: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
};
const SVG = "http://www.w3.org/2000/svg";

export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return picture;
}
