// Narrowing a list as one types.

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

// From a plural to its singular in Spanish or English, and back where the plural does not start with the singular.
const NUMBER = [
  [/(...)s$/, "$1"],
  [/(...)es$/, "$1"],
  [/ies$/, "y"],
  [/(.)ces$/, "$1z"],
  [/(..)y$/, "$1ies"],
  [/(..)z$/, "$1ces"],
];

/** What to look for in " words between spaces ": a word that starts as typed, or is its singular or plural. */
const formsOf = (word) => [
  ` ${word}`,
  ...NUMBER.filter(([ending]) => ending.test(word)).map((change) => ` ${word.replace(...change)} `),
];

/** Gives a function from what is typed to the items whose text holds all its words. */
export function matching(items, textOf) {
  let spaced;
  return (typed) => {
    const wanted = wordsOf(typed).map(formsOf);
    if (wanted.length) spaced ??= items.map((item) => ` ${wordsOf(textOf(item)).join(" ")} `);
    return items.filter((_, index) => wanted.every((forms) => forms.some((form) => spaced[index].includes(form))));
  };
}
