// What this phone remembers across reloads. Where storage is off or full, it lasts until the page is closed.

const EVENING = 12 * 60 * 60 * 1000;

function memoryIn(storage) {
  const unsaved = new Map();

  function recall(name, fallback = null) {
    try {
      const { value, until } = JSON.parse(unsaved.get(name) ?? storage().getItem(`rulebot/${name}`));
      return until && until < Date.now() ? fallback : (value ?? fallback);
    } catch {
      return fallback;
    }
  }

  function remember(name, value, until = null) {
    // Another tab draws itself again at each write, and must not answer with one of its own.
    if (JSON.stringify(recall(name)) === JSON.stringify(value ?? null)) return;
    const entry = JSON.stringify({ value, until });
    try {
      storage().setItem(`rulebot/${name}`, entry);
      unsaved.delete(name);
    } catch {
      unsaved.set(name, entry);
    }
  }

  return [recall, remember];
}

/** Shared by all the tabs. */
export const [recall, remember] = memoryIn(() => localStorage);

/** For this tab alone: what is half typed, and where the player was. */
export const [recallHere, rememberHere] = memoryIn(() => sessionStorage);

/** For what belongs to one game night: questions, ticks and scores. */
export const rememberTonight = (name, value) => remember(name, value, Date.now() + EVENING);
