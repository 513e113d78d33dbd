// Adding a column up the tree, and writing the result as the column's own values are.

/** @typedef {[places: number, hasDecimalComma: boolean, before: string, after: string]} SumStyle */

/**
 * Each row's sum: its own value, unless that is a total already, and those of all the rows below it. NaN where there
 * is none. The last is the whole outline's.
 * @param {Float64Array} values NaN where there is none.
 * @param {Uint8Array} roles Not 0 for a value that is not added.
 * @param {Int32Array} parents
 */
export function sumUp(values, roles, parents) {
  const sums = new Float64Array(values.length + 1).fill(Number.NaN);
  for (let row = values.length - 1; row >= 0; row--) {
    if (!roles[row] && !Number.isNaN(values[row])) sums[row] = (sums[row] || 0) + values[row];
    const parent = parents[row] < 0 ? values.length : parents[row];
    if (!Number.isNaN(sums[row])) sums[parent] = (sums[parent] || 0) + sums[row];
  }
  return sums;
}

/**
 * @param {number} sum
 * @param {SumStyle} style
 */
export function numberText(sum, [places, hasDecimalComma, before, after]) {
  const digits = Math.abs(sum).toLocaleString(hasDecimalComma ? "de" : "en", {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return (sum < 0 && /[1-9]/.test(digits) ? "−" : "") + before + digits + after;
}

/**
 * @param {number} hours
 * @param {SumStyle} style Its places are 1 for minutes, and 2 for seconds too.
 */
export function durationText(hours, [places]) {
  let rest = Math.round(Math.abs(hours) * 60 ** places);
  let text = "";
  for (let place = 0; place < places; place++) {
    text = `:${String(rest % 60).padStart(2, "0")}${text}`;
    rest = Math.floor(rest / 60);
  }
  return (hours < 0 ? "−" : "") + rest + text;
}
