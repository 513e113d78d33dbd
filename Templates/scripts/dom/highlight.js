// Adds to a drawn row what its markup does not have: marks on matched text, and links on #tags and @names.

import { config } from "../model/config.js";
import { fold } from "../text/query.js";
import { indexOfTag, tagsIn } from "../text/tags.js";
import { all, make } from "./elements.js";

const BLOCKS = "br, p, li, td, th, pre, div, dt, dd, figure, figcaption, summary, caption, h2, h3, h4, h5, h6";
const MARKS_PER_TEXT = 200;

/** @param {Element} element */
export function textNodes(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) {
    // In a formula or a picture, a mark would hide its text.
    if (walker.currentNode.parentNode instanceof HTMLElement) nodes.push(/** @type {Text} */ (walker.currentNode));
  }
  return nodes;
}

/**
 * @param {Text} node
 * @param {number} start
 * @param {number} end
 * @param {HTMLElement} wrapper
 */
function wrap(node, start, end, wrapper) {
  if (end < node.length) node.splitText(end);
  const middle = start ? node.splitText(start) : node;
  middle.replaceWith(wrapper);
  wrapper.append(middle);
}

/** @param {HTMLElement} row */
export function linkTags(row) {
  if (!/[#@]/.test(row.textContent)) return;
  for (const node of all(".title, .note", row).flatMap(textNodes)) {
    if (node.parentElement?.closest("a, code, pre, .linked")) continue;
    for (const { tag, index } of tagsIn(node.data).reverse()) {
      if (config.tagSigns?.includes(tag[0]) === false) continue;
      wrap(
        node,
        index,
        index + tag.length,
        make("a", { className: "tag", href: `?q=${encodeURIComponent(`"${tag}"`)}` }),
      );
    }
  }
}

/** @param {string} character */
function foldCharacter(character) {
  if (character === "\n") return " ";
  return character >= " " && character <= "~" ? character.toLowerCase() : fold(character);
}

/**
 * Folding changes lengths, so this also gives the offset in `text` of each folded character, and then of the end.
 * @param {string} text
 */
function foldWithOffsets(text) {
  if (!/[^ -~]| {2}/.test(text)) return { folded: text.toLowerCase(), offsets: null };
  let folded = "";
  let last = "";
  const offsets = [];
  let offset = 0;
  for (const character of text) {
    const piece = foldCharacter(character);
    if (piece && (piece !== " " || last !== " ")) {
      for (let count = piece.length; count > 0; count--) offsets.push(offset);
      folded += piece;
      last = piece;
    }
    offset += character.length;
  }
  return { folded, offsets: [...offsets, offset] };
}

/**
 * The stretches of `text` that match, last first and merged where they touch.
 * @param {string} text
 * @param {string[]} terms
 * @param {string[]} tags The terms that match only as whole tags.
 */
function matchedRanges(text, terms, tags) {
  const { folded, offsets } = foldWithOffsets(text);
  const found = [];
  for (const term of terms) {
    const find = (from = 0) => (tags.includes(term) ? indexOfTag(folded, term, from) : folded.indexOf(term, from));
    let at = find();
    for (let count = 0; at >= 0 && count < MARKS_PER_TEXT; count++) {
      let end = at + term.length;
      // A match may end inside a character that folds to several, as "s" does in "ß".
      while (offsets && offsets[end] === offsets[end - 1]) end++;
      found.push(offsets ? [offsets[at], offsets[end]] : [at, end]);
      at = find(end);
    }
  }
  /** @type {number[][]} */
  const merged = [];
  for (const [start, end] of found.sort((first, second) => first[0] - second[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged.reverse();
}

/**
 * @param {HTMLElement} row
 * @param {string[]} terms
 * @param {string[]} tags The terms that match only as whole tags.
 */
export function markMatchedText(row, terms, tags = []) {
  for (const part of all(".title, .host, .note, dd:not(.note dd, .title dd)", row)) {
    // A line break or the edge of a block parts words, as it does in the index.
    for (const block of part.firstElementChild ? all(BLOCKS, part) : []) {
      if (block.localName !== "br") block.append(" ");
      if (block.localName === "br" || block.previousSibling?.textContent?.at(-1)?.trim()) block.before(" ");
    }
    const nodes = textNodes(part);
    const text = nodes.map((node) => node.data).join("");
    const ranges = matchedRanges(text, terms, tags);
    let nodeEnd = text.length;
    for (const node of nodes.reverse()) {
      const nodeStart = nodeEnd - node.length;
      for (const [start, end] of ranges.filter(([start, end]) => start < nodeEnd && end > nodeStart)) {
        wrap(node, Math.max(start - nodeStart, 0), end - nodeStart, make("mark", {}));
      }
      nodeEnd = nodeStart;
    }
    // An excerpt shows only its first lines, so it starts near the match.
    const lead = part.firstChild;
    if (ranges.length && part.matches(".linked > .note") && lead instanceof Text && lead.length > 70) {
      lead.data = `…${lead.data.slice(-50).replace(/^\S*\s/, "")}`;
    }
  }
}
