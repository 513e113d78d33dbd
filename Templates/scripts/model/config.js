// What the build put in the page.

import { shared } from "./shared.js";

/**
 * @typedef {string | [sigil: string, name: string, target?: number]} Step
 *
 * @typedef {object} Column
 * @property {string} name
 * @property {number} letters The length of most of its values.
 * @property {"number" | "amount" | "percentage" | "date" | "duration"} [type] Unless it is text.
 * @property {import("../text/sums.js").SumStyle} [sum] If its values can be added to each other.
 * @property {boolean} [hasSubtotals] Whether a parent's value is a subtotal, if any parent has one.
 * @property {boolean} [hasTotalRows] Whether the sheet has its own.
 *
 * @typedef {object} Config
 * @property {string} title
 * @property {string} view
 * @property {string[]} views
 * @property {Column[]} [columns] The fields, for the table view.
 * @property {number} rowCount
 * @property {boolean} isComplete Whether every row is in the HTML.
 * @property {boolean} isProse
 * @property {boolean} [holdsTextOnce] Whether `parts` leaves out the text that is in the HTML.
 * @property {boolean} [isEmbedded]
 * @property {number} [titleEnd] One past the rows under the row that is the page's h1.
 * @property {string} [tagSigns] The signs that start a tag, if not both.
 * @property {string} [foldsAt] The address that the reader's folds are stored under, if not the page's own.
 * @property {number} rowsPerPart
 * @property {number} nestingLimit
 * @property {{bodies: number[][], steps: Step[]}} template
 * @property {Record<string, string>} addresses The parts of the index that are files.
 * @property {Record<string, string>} parts Those that are in the page.
 * @property {string} [lookup] On a long page, the address of what says which parts hold a word or an id.
 * @property {string[]} [movedRows] Where rows have moved to pages of their own, the files that say to which.
 * @property {string} [search] In a site, the address of the ranked index.
 * @property {boolean} [filtersFirst] Whether typing filters the page, though there is such an index.
 */

/** @type {Config} */
export const config = { ...JSON.parse(document.getElementById("tp:config")?.textContent ?? ""), ...shared.config };
