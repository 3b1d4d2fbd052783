// What this phone remembers across reloads. Where storage is off or full, it lasts until the page is closed.

const EVENING = 12 * 60 * 60 * 1000;
const unsaved = new Map();

export function recall(name, fallback = null) {
  try {
    const { value, until } = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`rulebot/${name}`));
    return until && until < Date.now() ? fallback : (value ?? fallback);
  } catch {
    return fallback;
  }
}

export function remember(name, value, until = null) {
  try {
    localStorage.setItem(`rulebot/${name}`, JSON.stringify({ value, until }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, { value, until });
  }
}

/** For what belongs to one game night: questions, ticks and scores. */
export const rememberTonight = (name, value) => remember(name, value, Date.now() + EVENING);
