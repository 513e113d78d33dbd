// Reads a question about the tree, by the same rules as TreeQuery.swift.

import { fold, termsOf } from "./query.js";
import { quotedTags } from "./tags.js";

/**
 * @typedef {object} Term
 * @property {"text" | "is:done" | "is:open" | "has:note" | "has:link" | "tag" | "field"} test Where the outline has no
 *   such field, the term is text.
 * @property {string} spelling As it was typed.
 * @property {string[]} words The folded words and phrases that it asks for as text.
 * @property {string[]} tags Those of them that match only as whole tags.
 * @property {string} name A field's key.
 * @property {string} value What is asked of a field or tag.
 * @property {boolean} isQuoted Whether that stands in quotes.
 * @property {boolean} isNegated
 * @property {(row: number) => boolean} [compare] Once a field's term is known to compare the values of a column.
 *
 * @typedef {Term[][]} Step A row must pass one term of each choice.
 */

const TESTS = /** @type {const} */ (["is:done", "is:open", "has:note", "has:link"]);

/**
 * A field's name as a query spells it.
 * @param {string} name
 */
export function keyOf(name) {
  return fold(name).replace(/[ _-]/g, "");
}

/**
 * The stretches between spaces that stand outside quotes, less those that ask for nothing.
 * @param {string} query
 */
function tokensOf(query) {
  const tokens = [""];
  let isQuoted = false;
  for (const character of query.replaceAll("\n", " ")) {
    const folded = fold(character);
    if (folded === '"') isQuoted = !isQuoted;
    if (folded === " " && !isQuoted) tokens.push("");
    else tokens[tokens.length - 1] += character;
  }
  return tokens.filter((token) => termsOf(token).length);
}

/**
 * @param {string} name What stands before a colon, if anything.
 * @param {string} value
 */
function testOf(name, value) {
  if (!name) return "text";
  return name === "tag" && value ? "tag" : "field";
}

/**
 * @param {string} spelling
 * @param {boolean} isNegated
 * @returns {Term}
 */
function termOf(spelling, isNegated) {
  const folded = fold(spelling);
  const [, name = "", rest = ""] = /^([^:"]+):(.*)/s.exec(folded) ?? [];
  const value = rest.replaceAll('"', "").trim();
  return {
    test: TESTS.find((test) => test === folded) ?? testOf(name, value),
    spelling,
    words: termsOf(spelling),
    tags: quotedTags(folded),
    name: keyOf(name),
    value,
    isQuoted: rest.split('"').length > 2,
    isNegated,
  };
}

/**
 * A row matches if it passes the last step, and lies under a row that matches the steps before.
 * @param {string} query
 * @returns {Step[]}
 */
export function stepsOf(query) {
  const tokens = tokensOf(query);
  /** @type {Step[]} */
  const steps = [];
  while (tokens.length) {
    const joint = steps.length && tokens.length > 1 && /^(>|OR|AND)$/.test(tokens[0]) ? tokens.shift() : "AND";
    let isNegated = false;
    for (; tokens.length > 1 && tokens[0] === "NOT"; tokens.shift()) isNegated = !isNegated;
    const term = termOf(tokens.shift() ?? "", isNegated);
    if (!steps.length || joint === ">") steps.push([]);
    const step = steps[steps.length - 1];
    if (joint === "OR") step[step.length - 1].push(term);
    else step.push([term]);
  }
  return steps;
}
