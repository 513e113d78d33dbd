// What `Cost:>100` or `Due:<=2026-03` asks of a column's keys. KeyComparison.swift does the same.

const DAY = 86_400_000;
/** Keys that were divided or scaled are off by less than this share. */
const ERROR = 1e-12;

/**
 * The start and the end of a year, a month or a day.
 * @param {string} operand
 */
function daysOf(operand) {
  const [, year, month, day] = /^(\d{4})(?:-(\d\d)(?:-(\d\d))?)?$/.exec(operand) ?? [];
  const start = new Date(`${year}-${month ?? "01"}-${day ?? "01"}T00:00Z`);
  if (start.getUTCDate() !== Number(day ?? 1)) return null;
  const end = new Date(start);
  if (day) end.setUTCDate(end.getUTCDate() + 1);
  else end.setUTCMonth(end.getUTCMonth() + (month ? 1 : 12));
  return [start.getTime() / DAY, end.getTime() / DAY];
}

/** @param {string} operand A number, or hours and minutes. */
function numberOf(operand) {
  if (!/^-?[\d.]+(:[\d.]+){0,2}$/.test(operand)) return null;
  const parts = operand.replace("-", "").split(":");
  const size = parts.reduce((sum, part, place) => sum + Number(part) / 60 ** place, 0);
  const [value, error] = [operand[0] === "-" ? -size : size, (size + 1) * ERROR];
  return Number.isNaN(size) ? null : [value - error, value + error];
}

/**
 * @param {string} asked What follows the colon.
 * @param {boolean} isDate
 * @returns {((key: number) => boolean) | null} Null if it is no comparison.
 */
export function comparisonOf(asked, isDate) {
  const [, sign, operand = ""] = /^([<>]=?|=)(.*)/.exec(asked) ?? [];
  const range = isDate ? daysOf(operand) : numberOf(operand);
  if (!range) return null;
  const [start, end] = range;
  return (key) =>
    (sign[0] === "<" && key < start) ||
    (sign[0] === ">" && key >= end) ||
    (sign.endsWith("=") && key >= start && key < end);
}
