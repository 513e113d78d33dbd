// #tags and @names. A query that quotes one asks for that tag only, as in TextQuery.swift.

const TAG = /(^|[\s(])([#@]\p{L}[\p{L}\p{M}\p{N}_-]*)/gu;

/**
 * @param {string} text
 * @returns {{tag: string, index: number}[]}
 */
export function tagsIn(text) {
  return [...text.matchAll(TAG)].map(({ 1: before, 2: tag, index }) => ({ tag, index: index + before.length }));
}

/**
 * @param {string} query Folded.
 * @returns {string[]} The terms that must stand as whole tags.
 */
export function quotedTags(query) {
  // While its quote is open, a tag is still being typed.
  const stretches = query.split('"').slice(0, -1);
  return stretches.filter((stretch, index) => index % 2 && tagsIn(stretch)[0]?.tag === stretch);
}

/**
 * Like `indexOf`, but not inside a longer tag, an email address or a URL.
 * @param {string} text Folded.
 * @param {string} tag
 */
export function indexOfTag(text, tag, from = 0) {
  for (let at = text.indexOf(tag, from); at >= 0; at = text.indexOf(tag, at + 1)) {
    const after = text.slice(at + tag.length, at + tag.length + 2);
    if (!/[a-z0-9/]/.test(text.charAt(at - 1)) && !/^[\p{L}\p{M}\p{N}_-]/u.test(after)) return at;
  }
  return -1;
}
