// The text of the rows, loaded part by part as it is needed. FilterIndex.swift describes the format.

import { plainText } from "../text/markup.js";
import { slugOf } from "../text/slug.js";
import { config } from "./config.js";
import { pacer } from "./pacing.js";
import { readShape } from "./tree.js";

/** The entry sets these, since the store knows nothing of the reader or of what loads later. */
export const storeHooks = {
  onLoadFailure() {},
  /** @type {(id: string) => Promise<number[]>} The parts to try first for an id. */
  likelyParts: async () => [],
};

export const REQUESTS_AT_ONCE = 6;
export const partCount = Math.ceil(config.rowCount / config.rowsPerPart);

/** @type {{text: string, starts: Int32Array}[]} */
export const parts = [];
/** @type {Map<number, string>} The lines that a long page needs first, by row. */
export const topLines = new Map();
/** @typedef {{values: Float64Array, roles: Uint8Array}} Keys For each row. A row with no value has NaN. */
/** @type {Map<string, string | Keys>} The sort keys of columns, as text until they are needed. */
export const keyParts = new Map();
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
  if (name === "shape") {
    readShape(text);
  } else if (name === "top") {
    for (const [, row, line] of text.matchAll(/(\d+)\t([^\n]*)\n/g)) topLines.set(Number(row), line);
  } else if (name.startsWith("keys")) {
    keyParts.set(name, text);
  } else {
    parts[Number(name)] = { text, starts: lineStarts(text) };
  }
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
        storeHooks.onLoadFailure();
        reject(new Error(`could not load ${src}`));
      };
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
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
  const missing = rows.filter((row) => row >= 0 && !isLoaded(row));
  const wanted = new Set(missing.map(partOf));
  return Promise.all([...wanted].map(loadPart));
}

/**
 * Goes through the parts in order, with a few requests under way, until `visit` returns true.
 * @param {(part: number) => boolean} visit
 */
export async function visitParts(visit) {
  const pace = pacer();
  for (let part = 0; part < partCount; part++) {
    for (let ahead = part; ahead < part + REQUESTS_AT_ONCE; ahead++) loadPart(ahead)?.catch(() => {});
    if (!parts[part]) await loadPart(part);
    if (visit(part)) return;
    await pace();
  }
}

/** @param {number} row */
export function lineOf(row) {
  const part = parts[partOf(row)];
  const line = row % config.rowsPerPart;
  return part ? part.text.slice(part.starts[line], part.starts[line + 1] - 1) : (topLines.get(row) ?? "");
}

/** @param {number} row */
export function recordOf(row) {
  const [title, , flags, note = "", link = "", feed = "", page = "", number = "", lead = "", after = "", ...rest] =
    lineOf(row).split("\t");
  const fields = [];
  for (let index = 0; index < rest.length; index += 2) fields.push({ name: rest[index], value: rest[index + 1] ?? "" });
  return { title, flags: Number(flags ?? 0), note, link, feed, page, number, lead, after, fields };
}

/** @param {string} line */
export function idInLine(line) {
  const [title, id = ""] = line.split("\t", 2);
  return id[0] === "=" ? id.slice(1) : slugOf(plainText(title)) + id;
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
 * Gives a row its id before its part has loaded.
 * @param {number} row
 * @param {string} id
 */
export function setId(row, id) {
  knownIds.set(row, id);
}
