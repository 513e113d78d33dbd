// The text of the rows, loaded part by part as it is needed. FilterIndex.swift describes the format.

import { say } from "./lib/strings.js";
import { plainText } from "./markup.js";
import { all, config, make, toast } from "./page.js";
import { readShape } from "./tree.js";

export const partCount = Math.ceil(config.rowCount / config.rowsPerPart);

/** @type {{text: string, starts: Int32Array}[]} */
export const parts = [];
/** @type {Map<number, string>} */
const topLines = new Map();
/** @type {Map<string, Promise<unknown>>} */
const requests = new Map();
/** @type {Map<number, string>} */
const knownIds = new Map();

/**
 * Where each line starts, and then where the text ends.
 * @param {string} text
 */
export function lineStarts(text) {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return Int32Array.from(starts);
}

/**
 * @param {string} name
 * @param {string} text
 */
function receivePart(name, text) {
  if (name === "shape") readShape(text);
  else if (name !== "top") parts[Number(name)] = { text, starts: lineStarts(text) };
  else for (const [, row, line] of text.matchAll(/(\d+)\t([^\n]*)\n/g)) topLines.set(Number(row), line);
}

// Where every row is in the HTML, a reader can fold one before its part has loaded.
if (config.isComplete && config.addresses[0]) {
  for (const [row, element] of all(".stage [data-row]").entries()) knownIds.set(row, element.dataset.row ?? "");
}
Object.assign(window, { treepressPart: receivePart });
for (const [name, text] of Object.entries(config.parts)) receivePart(name, text);

/**
 * Parts are classic scripts, because `fetch` does not work from `file://`.
 * @param {string | number} part
 */
export function loadPart(part) {
  const name = String(part);
  const src = config.addresses[name];
  if (src && !requests.has(name)) {
    const request = new Promise((onload, reject) => {
      const onerror = () => {
        requests.delete(name);
        toast(say("loadFailed"));
        reject(new Error(`could not load ${src}`));
      };
      document.head.append(make("script", { src, onload, onerror }));
    });
    requests.set(name, request);
  }
  return requests.get(name);
}

/** @param {number} row */
function partOf(row) {
  return Math.floor(row / config.rowsPerPart);
}

/** @param {number} row */
export function isLoaded(row) {
  return partOf(row) in parts || topLines.has(row);
}

/** @param {number[]} rows */
export function loadRows(rows) {
  return Promise.all([...new Set(rows.filter((row) => row >= 0 && !isLoaded(row)).map(partOf))].map(loadPart));
}

/**
 * Goes through the parts in order, with a few requests under way, until `visit` returns true.
 * @param {(part: number) => boolean} visit
 */
export async function visitParts(visit) {
  for (let part = 0; part < partCount; part++) {
    for (let ahead = part; ahead < part + 6; ahead++) loadPart(ahead)?.catch(() => {});
    if (!parts[part]) await loadPart(part);
    if (visit(part)) return;
  }
}

/** @param {number} row */
function lineOf(row) {
  const part = parts[partOf(row)];
  const line = row % config.rowsPerPart;
  return part ? part.text.slice(part.starts[line], part.starts[line + 1] - 1) : (topLines.get(row) ?? "");
}

/** @param {number} row */
export function recordOf(row) {
  const [title, , flags, note = "", link = "", feed = "", page = "", number = "", lead = "", after = "", ...rest] =
    lineOf(row).split("\t");
  const fields = rest.flatMap((name, index) => (index % 2 ? [] : [{ name, value: rest[index + 1] ?? "" }]));
  return { title, flags: Number(flags ?? 0), note, link, feed, page, number, lead, after, fields };
}

/**
 * The same rule as Slugger.swift.
 * @param {string} title
 */
function slugOf(title) {
  const text = plainText(title)
    .replace(/['’]/g, "")
    .replace(/[\u{10000}-\u{10ffff}\p{VS}]/gu, " ");
  const lower = text.replaceAll("Σ", "σ").replaceAll("İ", "i").toLowerCase();
  let room = 60;
  const words = (lower.match(/[\p{L}\p{Nd}\p{Mn}\p{Mc}]+/gu) ?? []).slice(0, 8).map((word) => {
    const kept = word.slice(0, room);
    room -= kept.length;
    return kept;
  });
  return words.filter(Boolean).join("-") || "row";
}

/** @param {string} line */
function idInLine(line) {
  const [title, id = ""] = line.split("\t", 2);
  return id[0] === "=" ? id.slice(1) : slugOf(title) + id;
}

/**
 * A row's id, or nothing while its part has not loaded.
 * @param {number} row
 */
export function idOf(row) {
  if (!knownIds.has(row) && isLoaded(row)) knownIds.set(row, idInLine(lineOf(row)));
  return knownIds.get(row) ?? "";
}

/**
 * The row with an id, or -1. When a twin has come or gone since a link was made, the first with its title will do.
 * @param {string} id
 */
export async function findRow(id) {
  const stem = id.replace(/--[0-9a-z]{5}(-\d+)?$/, "");
  // Making a million slugs is slow, so only lines that hold these words are tried.
  const words = stem.toLowerCase().match(/[a-hj-z0-9]+/g) ?? [];
  let found = -1;
  let twin = -1;
  /** @param {number} row */
  const isIt = (row) => {
    const line = lineOf(row);
    const lower = line.toLowerCase();
    if (stem !== "row" && !/['’<]/.test(line) && !words.every((word) => lower.includes(word))) return false;
    const candidate = idInLine(line);
    if (candidate === id) found = row;
    else if (twin < 0 && (candidate === stem || candidate.startsWith(`${stem}--`))) twin = row;
    return found >= 0;
  };
  if ([...topLines.keys()].some(isIt)) return found;
  /** @param {number} part */
  const holdsIt = (part) => parts[part].starts.subarray(1).some((_, line) => isIt(part * config.rowsPerPart + line));
  // The lookup only saves time, so the search goes on without it.
  const likely =
    config.lookup && import("./search/answers.js").then((lookup) => lookup.partsWithRow(id)).catch(() => {});
  for (const part of (await likely) || []) {
    await loadPart(part);
    if (holdsIt(part)) return found;
  }
  await visitParts(holdsIt);
  return found < 0 ? twin : found;
}
