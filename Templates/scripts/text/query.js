// What the filter ignores, and how a query is split. The same rules as TextFolder.swift and TextQuery.swift.

const IGNORED_RANGES =
  "ad 300-36f 591-5bd 5bf 5c1-5c2 5c7 640 64b-65f 670 1ab0-1aff 1dc0-1dff 200b-200f fe00-fe0f feff";
const IGNORED = new RegExp(`[${IGNORED_RANGES.replace(/(\w+) ?/g, "\\u{$1}")}]`, "gu");

/** @type {Record<string, string>} */
const PLAIN_FORMS = Object.fromEntries(
  `łl øo ßss ıi đd ςσ ħh æae œoe ﬀff ﬁfi ﬂfl ﬃffi ﬄffl ٱا ‘' ’' ʼ' “" ”" „"`
    .split(" ")
    .map((pair) => [pair[0], pair.slice(1)]),
);
const HAS_PLAIN_FORM = new RegExp(`[${Object.keys(PLAIN_FORMS).join("")}]`, "g");

/**
 * Line breaks are kept, since they part the rows of the index.
 * @param {string} text
 */
export function fold(text) {
  const lower = /[^\0-~]/.test(text)
    ? text
        .replace(/[\uff01-\uffee]+/g, (wideOrNarrow) => wideOrNarrow.normalize("NFKD"))
        .normalize("NFD")
        .toLowerCase()
        .replace(IGNORED, "")
        .replace(HAS_PLAIN_FORM, (letter) => PLAIN_FORMS[letter])
    : text.toLowerCase();
  return lower.replace(/[^\S\n ]|\x85/g, " ").replace(/ {2,}/g, " ");
}

/**
 * The folded words and phrases of a query.
 * @param {string} query
 */
export function termsOf(query) {
  return fold(query.replaceAll("\n", " "))
    .split('"')
    .flatMap((stretch, index) => (index % 2 ? [stretch.trim()] : stretch.split(" ")))
    .filter(Boolean);
}
