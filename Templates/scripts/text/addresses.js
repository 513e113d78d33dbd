// The parts of addresses.

/**
 * The host without "www.", or nothing, as in Address.swift.
 * @param {string} address
 */
export function hostOf(address) {
  return /^https?:\/\/(?:www\.)?([^/?#]*)/i.exec(address)?.[1] ?? "";
}

/**
 * The id that a fragment names. A browser that does not know text fragments leaves them in it.
 * @param {string} hash
 */
export function idIn(hash) {
  const id = hash.slice(1).split(":~:")[0];
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}
