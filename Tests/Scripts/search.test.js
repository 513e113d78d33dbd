import assert from "node:assert/strict";
import { test } from "node:test";
import { editDistance, variantsOf } from "../../Templates/scripts/model/search/term-variants.js";
import { clausesOf } from "../../Templates/scripts/text/clauses.js";
import { excerptOf, occurrences } from "../../Templates/scripts/text/excerpts.js";
import { splitCamelCase, wordsOf } from "../../Templates/scripts/text/words.js";

test("words are cut at signs, and into pairs where there are no spaces", () => {
  assert.deepEqual(wordsOf("a_b—мир 東京都x 庭"), ["a", "b", "мир", "東京", "京都", "x", "庭"]);
  assert.deepEqual(["printWidth", "HTTPServer", "URLs"].map(splitCamelCase), [
    ["print", "Width"],
    ["HTTP", "Server"],
    ["URLs"],
  ]);
});

test("a name asks for its parts and its whole", () => {
  const words = (query) => clausesOf(query, "en").map(({ word }) => word);
  assert.deepEqual(words("--no-cache"), ["no", "cache", "nocache", "--nocache"]);
  assert.deepEqual(words("print the line width"), ["print", "the", "line", "width", "linewidth"]);
  assert.deepEqual(words("!?"), []);
});

test("a letter with a sign is not the start of other words", () => {
  const entries = ["c", "c++", "can", "cold"].map((stem) => ({ stem, forms: [stem], count: 1 }));
  const stems = (query) =>
    clausesOf(query, "en").flatMap((clause) => variantsOf(clause, entries).map(({ entry }) => entry.stem));
  assert.deepEqual(["c++", "c#", "-c", "--co"].map(stems), [["c", "c++"], ["c"], ["c"], ["cold"]]);
});

test("an edit is a letter added, dropped, changed or swapped", () => {
  const spellings = ["garden", "gardens", "grden", "gorden", "gadren", "gadrne", "hedge"];
  assert.deepEqual(
    spellings.map((word) => editDistance(word, "garden", 2)),
    [0, 1, 1, 1, 1, 2, 3],
  );
});

test("a word that the site has is not corrected, and a number never is", () => {
  const entries = [
    ["cart", "carts"],
    ["card", "card"],
    ["copi", "copies"],
    ["2024", "2024"],
  ].map(([stem, form]) => ({ stem, forms: [form], count: 1 }));
  const stems = (word) => variantsOf({ word, parts: [] }, entries).map(({ entry }) => entry.stem);
  assert.deepEqual(["card", "carting", "copying", "2025"].map(stems), [["card"], ["cart"], ["copi"], []]);
});

test("occurrences are whole words or parts of names", () => {
  const text = "Scart, cart_horse, goCart, pre-commit, Cárt. 東京都のガイド";
  const forms = new Set(["cart", "precommit", "京都", ...wordsOf("ガイド".normalize("NFD"))]);
  const found = occurrences(text, forms).map(({ start, end }) => text.slice(start, end));
  assert.deepEqual(found.slice(0, 5), ["cart", "Cart", "pre-commit", "Cárt", "京都"]);
  assert.equal(found.slice(5).join(""), "ガイド");
});

test("an excerpt shows where most of the words are", () => {
  const text = `Pea. ${"Some filler here. ".repeat(30)}Sow a pea by a bean. ${"More. ".repeat(60)}`;
  const excerpt = excerptOf(
    text,
    new Map([
      ["pea", 0],
      ["bean", 1],
    ]),
  );
  assert.match(excerpt, /^Sow a pea by a bean\. More.*…$/);
});
