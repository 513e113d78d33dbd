// The words of the interface, in the page's language. The build sends the keys that scripts give to `say` as literals.

import { shared } from "./shared.js";

/** @type {{locale: string, words: Record<string, string | Record<string, string>>}} */
const table =
  shared.strings ?? JSON.parse(document.getElementById("tp:strings")?.textContent ?? '{"locale":"en","words":{}}');

/** @returns {[Intl.PluralRules, Intl.NumberFormat]} */
function makeFormats(locale = table.locale) {
  try {
    return [new Intl.PluralRules(locale), new Intl.NumberFormat(locale)];
  } catch {
    // The document's language is not a well-formed tag.
    return makeFormats("en");
  }
}

/** @type {ReturnType<typeof makeFormats> | undefined} */
let formats;

/** @param {number} value */
export function formatNumber(value) {
  formats ??= makeFormats();
  return formats[1].format(value);
}

/**
 * @param {string} key A key of strings/en.json.
 * @param {Record<string, string | number>} values For its placeholders. `count` also chooses the plural form.
 */
export function say(key, values = {}) {
  let text = table.words[key] ?? key;
  if (typeof text !== "string") {
    formats ??= makeFormats();
    text = text[formats[0].select(Number(values.count))] ?? text.other;
  }
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}
