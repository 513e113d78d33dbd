// Rows as text, Markdown or OPML, for copying and downloading.

import { make } from "../../dom/elements.js";
import { config } from "../../model/config.js";
import { HAS_LEAD } from "../../model/flags.js";
import { recordOf } from "../../model/store.js";
import { isDone, states } from "../../model/tree.js";
import { escapeHTML, plainText } from "../../text/markup.js";

/** @typedef {{row: number, depth: number}} Line */

/** @type {Record<string, string>} */
const MARKDOWN_MARKS = { b: "**", strong: "**", i: "*", em: "*", s: "~~", del: "~~" };

/** @param {string} address */
function destination(address) {
  return address.replace(/[ ()<>]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

/**
 * @param {Node} node
 * @returns {string}
 */
function markdownOf(node) {
  if (node instanceof Text) return node.data.replace(/[\\`*_[\]<>&~|]/g, "\\$&");
  const inner = [...node.childNodes].map(markdownOf).join("");
  if (!(node instanceof Element)) return inner;
  const name = node.localName;
  if (name === "br") return "\n";
  if (name === "p") return `${inner}\n\n`;
  if (name === "a") return `[${inner}](${destination(node.getAttribute("href") ?? "")})`;
  if (name === "pre") return `~~~~\n${node.textContent.trimEnd()}\n~~~~\n\n`;
  if (name === "code" && !node.textContent.includes("`")) return `\`${node.textContent}\``;
  const mark = MARKDOWN_MARKS[name];
  return mark && inner === inner.trim() ? mark + inner + mark : node.outerHTML;
}

/** @param {string} markup */
function asMarkdown(markup) {
  const text = markdownOf(make("template", { innerHTML: markup.replaceAll(' tabindex="0"', "") }).content).trim();
  return markup.includes("<pre") ? text : text.replace(/^(\s*\d*)([#+.)=-])/gm, "$1\\$2");
}

/**
 * @param {string} words
 * @param {string} link
 * @param {boolean} wraps Whether the words can be the text of a Markdown link.
 */
function withLink(words, link, wraps) {
  if (!link || words === link) return words;
  return wraps ? `[${words}](${destination(link)})` : `${words} <${link}>`;
}

/**
 * @param {Line[]} lines
 * @param {boolean} isMarkdown
 */
function asList(lines, isMarkdown) {
  const convert = isMarkdown ? asMarkdown : (/** @type {string} */ markup) => plainText(markup).trim();
  const gap = isMarkdown ? "\n" : "";
  const block = (/** @type {string} */ text, indent = "") =>
    text && `${gap}${text.replace(/^(?=.)/gm, indent)}\n${gap}`;
  /** @type {{indent: string, after: string}[]} */
  const open = [];
  const close = (/** @type {number} */ depth) =>
    open
      .splice(depth)
      .reverse()
      .map(({ after }) => after)
      .join("");
  const items = lines.map(({ row, depth }) => {
    const { title, note, link, fields, number, flags, lead, after, page } = recordOf(row);
    const closing = close(depth);
    const indent = open.at(-1)?.indent ?? "";
    const marker = number ? `${number}. ` : isMarkdown ? "- " : "";
    open.push({ indent: indent + " ".repeat(marker.length || 2), after: depth ? block(convert(after), indent) : "" });
    const box = states[row] > 1 ? (isDone(row) ? "[x] " : "[ ] ") : "";
    const words = convert(title).replace(/\n+/g, " ");
    const linked = withLink(words, link, isMarkdown && !title.includes("<a "));
    const below = [
      convert(flags & HAS_LEAD && !page ? lead : note),
      ...fields.map(({ name, value }) => convert(`${escapeHTML(name).replaceAll("&#39;", "'")}: ${value}`)),
    ];
    return `${closing}${indent}${marker}${box}${linked}\n${block(below.filter(Boolean).join("\n"), open[depth].indent)}`;
  });
  return items.join("") + close(0);
}

/** @param {Line[]} lines */
function asOPML(lines) {
  let body = "";
  for (const [index, { row, depth }] of lines.entries()) {
    const { title, note, link, feed, fields } = recordOf(row);
    const attributes = new Map([
      ["text", feed ? plainText(title) : title],
      ["type", feed ? "rss" : link && "link"],
      ["xmlUrl", feed],
      [feed ? "htmlUrl" : "url", link],
      [feed ? "description" : "_note", note.replaceAll("<br>", "\n")],
      ["_complete", states[row] > 1 ? String(isDone(row)) : ""],
    ]);
    for (const { name, value } of fields) {
      // As XMLName.swift does, for names that XML does not allow or that are taken.
      const encode = (/** @type {string} */ text) => `_x${text.codePointAt(0)?.toString(16).padStart(4, "0")}_`;
      const safe = name.replace(/^[^a-z]|[^\w.-]/giu, encode);
      attributes.set(attributes.has(safe) ? safe.replace(/./, encode) : safe, plainText(value));
    }
    const written = [...attributes]
      .filter(([name, value]) => value || name === "text")
      .map(([name, value]) => ` ${name}="${escapeHTML(value).replaceAll("\n", "&#10;")}"`);
    const nextDepth = lines[index + 1]?.depth ?? 0;
    body += `${"  ".repeat(depth + 2)}<outline${written.join("")}${nextDepth > depth ? "" : "/"}>\n`;
    for (let level = depth - 1; level >= nextDepth; level--) body += `${"  ".repeat(level + 2)}</outline>\n`;
  }
  const head = `<head><title>${escapeHTML(config.title)}</title></head>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<opml version="2.0">\n  ${head}\n  <body>\n${body}  </body>\n</opml>\n`;
}

/** @type {Record<string, {suffix: string, write: (lines: Line[]) => string}>} */
export const formats = {
  text: { suffix: "txt", write: (lines) => asList(lines, false) },
  markdown: { suffix: "md", write: (lines) => asList(lines, true) },
  opml: { suffix: "opml", write: asOPML },
};
