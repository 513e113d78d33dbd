// The id that a row gets from its title, by the same rule as Slugger.swift.

/** @param {string} title Its words, without markup. */
export function slugOf(title) {
  const text = title.replace(/['’]/g, "").replace(/[\u{10000}-\u{10ffff}\p{VS}]/gu, " ");
  const lower = text.replaceAll("Σ", "σ").replaceAll("İ", "i").toLowerCase();
  let room = 60;
  const words = (lower.match(/[\p{L}\p{Nd}\p{Mn}\p{Mc}]+/gu) ?? []).slice(0, 8).map((word) => {
    const kept = word.slice(0, room);
    room -= kept.length;
    return kept;
  });
  return words.filter(Boolean).join("-") || "row";
}
