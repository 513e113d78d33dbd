// Numbers as people type them in a column. Nothing here touches the page.

const NUMBER = /^([-−+]?)\s*([\p{Sc}]?)\s*([-−]?)(\d[\d.,'’\s]*|[.,]\d+)(\D{0,6})$/u;

/**
 * The decimal mark of a column. "1,240" alone cannot say, and then the page's language does.
 * @param {Iterable<string>} texts
 * @param {string} usual
 */
export function decimalMark(texts, usual) {
  for (const text of texts) {
    const last = /([.,])(\d+)\D*$/.exec(text);
    if (!last) continue;
    const before = text.slice(0, last.index);
    if (before.includes(last[1])) return last[1] === "." ? "," : ".";
    if (last[2].length !== 3 || /[.,]|\d{4}|(^|\D)0?$/.test(before)) return last[1];
  }
  return usual;
}

/**
 * @param {string} text
 * @param {string} mark The decimal mark.
 * @returns {{value: number, places: number, before: string, after: string} | null} With the unit on either side.
 */
export function readNumber(text, mark) {
  const [, sign, before, innerSign, digits, after] = NUMBER.exec(text) ?? [];
  if (digits === undefined) return null;
  const [whole, fraction = "", extra] = digits.split(mark).map((part) => part.replace(/\D/g, ""));
  if (extra !== undefined) return null;
  const value = Number(`${whole || 0}.${fraction || 0}`) * (/[-−]/.test(sign + innerSign) ? -1 : 1);
  return { value, places: fraction.length, before, after: (/\s$/.test(digits) ? " " : "") + after };
}

/**
 * Each row's own value or, if any row under it has one, the sum of its children's. The last is the whole outline's.
 * @param {Float64Array} values NaN where there is none.
 * @param {Int32Array} parents
 */
export function sumUp(values, parents) {
  const sums = new Float64Array(values.length + 1).fill(Number.NaN);
  for (let row = values.length - 1; row >= 0; row--) {
    if (Number.isNaN(sums[row])) sums[row] = values[row];
    const parent = parents[row] < 0 ? values.length : parents[row];
    if (!Number.isNaN(sums[row])) sums[parent] = (sums[parent] || 0) + sums[row];
  }
  return sums;
}
