// The tree, folds and search, on a seeded outline, beside the plainest way to work each out.

import assert from "node:assert/strict";
import { test } from "node:test";

let seed = 1;
function random(below) {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}
const word = (most) => Array.from({ length: 1 + random(most) }, () => "abc1ж"[random(5)]).join("");

const rows = [];
let shape = "";
for (let row = 0, level = -1; row < 300; row++) {
  const climbed = row && random(3) === 0 ? random(level + 2) : 0;
  level += 1 - climbed;
  shape += "~".repeat(climbed >> 3) + String.fromCharCode(40 + 6 * (climbed % 8));
  rows.push({ level, parent: rows.findLastIndex((other) => other.level < level), title: word(9) });
}
const lines = rows.map(({ title }, row) => `${title}\t=r${row}\n`);
const parts = { shape, 0: lines.slice(0, 200).join(""), 1: lines.slice(200).join("") };
const textContent = JSON.stringify({ rowCount: rows.length, rowsPerPart: 200, addresses: {}, parts });

// All that these modules ask of a page.
globalThis.window = globalThis;
globalThis.document = { getElementById: () => ({ textContent }) };
const { findRow } = await import("../../Templates/scripts/model/find-row.js");
const { isWithin, levels, parents, pathTo } = await import("../../Templates/scripts/model/tree.js");
const { Folds } = await import("../../Templates/scripts/model/folds.js");
const { prepareSearch, search } = await import("../../Templates/scripts/model/search/bitmaps.js");
const { ABOVE_MATCH, MATCH } = await import("../../Templates/scripts/model/search/matches.js");

test("the shape gives each row's level and parent", async () => {
  assert.deepEqual(
    rows.map((_, row) => [levels[row], parents[row]]),
    rows.map(({ level, parent }) => [level, parent]),
  );
  assert.deepEqual([await findRow("absent"), await findRow("r250")], [-1, 250]);
});

test("the latest fold that reaches a row decides, and survives storing", () => {
  const [folds, expected] = [new Folds(), rows.map(() => undefined)];
  for (let turn = 0; turn < 60; turn++) {
    const [top, fold] = [random(rows.length), [true, false, 0, 2][random(4)]];
    folds.set(`r${top}`, fold);
    for (const row of rows.keys()) {
      if (typeof fold === "number" && isWithin(row, top)) expected[row] = levels[row] - levels[top] < fold;
      else if (row === top) expected[row] = fold;
    }
  }
  const recalled = new Folds();
  for (const rule of JSON.parse(JSON.stringify(folds))) recalled.set(...rule);
  assert.deepEqual(
    rows.map((_, row) => recalled.get(row)),
    expected,
  );
});

test("the bitmaps find what reading every row finds", async () => {
  await prepareSearch(() => {});
  for (let turn = 0; turn < 200; turn++) {
    const terms = [word(3), word(2)].slice(random(2));
    const expected = new Uint8Array(rows.length);
    for (const [row, { title }] of rows.entries()) {
      if (!terms.every((term) => title.includes(term))) continue;
      for (const step of pathTo(row)) expected[step] |= step === row ? MATCH : ABOVE_MATCH;
    }
    assert.deepEqual(search(terms, -1, false).marks, expected, String(terms));
  }
});
