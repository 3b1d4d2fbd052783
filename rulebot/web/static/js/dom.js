// Building elements. Strings only ever become text nodes, so nothing that a player or a rulebook says is markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** el("p.note", {hidden: true, onclick}, "text", child). Attributes that are false or null are left out. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...present(children));
  return node;
}

export const button = (classes, onclick, ...children) => el(`button${classes}`, { type: "button", onclick }, children);

export const field = (label, control, hint) =>
  el("label.field", el("span.label", label), control, hint && el("span.hint", hint));

export function select(attributes, options, chosen) {
  const option = ([value, label]) => el("option", { value, selected: value === chosen }, label);
  return el("select", attributes, options.map(option));
}

/** A <details> whose body is built when it is first opened, so that a long list of them costs little.
 `key` is what places.js knows it by. */
export function disclosure(classes, summary, body, { open = false, key } = {}) {
  const details = el(`details${classes}`, el("summary", summary));
  let isBuilt = false;
  details.dataset.key = key ?? details.textContent;
  details.opensAtFirst = open;
  details.setOpen = (wanted) => {
    if (details.open !== wanted) details.open = wanted;
    if (wanted && !isBuilt) details.append(el("div.inside", body()));
    isBuilt ||= wanted;
  };
  details.addEventListener("toggle", () => details.setOpen(details.open));
  details.setOpen(open);
  return details;
}

/** Tell a screen reader, without moving its focus. */
export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

/** Move the focus to something that has just appeared. */
export function reveal(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "start" });
}
