// Cuts folded text into words in the same places as Words.swift.

const GAPS =
  "\\0-/:-@[-`{-\\xac\\xae-\\xbf\\xd7\\xf7\\u2000-\\u200a\\u2010-\\u2bff\\u3000-\\u3004\\u3008-\\u3020\\u30fb\\u{1f000}-\\u{1faff}";
const UNSPACED =
  "\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff\\u3005-\\u3007\\u3021-\\u30fa\\u30fc-\\u9fff\\uf900-\\ufaff\\uff66-\\uff9f\\u{20000}-\\u{3ffff}";

/** A letter of a script that puts spaces between words, as a pattern. */
export const LETTER = `[^${GAPS}${UNSPACED}]`;
/** A stretch in a script that does not. */
export const UNSPACED_STRETCH = `[${UNSPACED}]+`;
const STRETCH = new RegExp(`(${UNSPACED_STRETCH})|${LETTER}+`, "gu");

/**
 * Where there are no spaces, each character makes a word with the one after it.
 * @param {string} folded
 */
export function wordsOf(folded) {
  return [...folded.matchAll(STRETCH)].flatMap(([stretch, unspaced]) => {
    const characters = [...(unspaced ?? "")];
    return characters.length > 1 ? characters.slice(1).map((next, index) => characters[index] + next) : [stretch];
  });
}

/**
 * The parts of `printWidth` or `HTTPServer`, as SearchVocabulary.swift finds them.
 * @param {string} word
 */
export function splitCamelCase(word) {
  return /^\w+$/.test(word) ? word.replace(/[a-z](?=[A-Z])|.(?=[A-Z][a-z]{2})/g, "$& ").split(" ") : [word];
}
