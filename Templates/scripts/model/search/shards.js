// Loads the small files of an index. They are classic scripts, because `fetch` does not work from `file://`.

/** As in Shard.swift. */
const VERSION = 3;

export class ShardLoader {
  /** @type {Map<string, Promise<any>>} */
  #requests = new Map();

  /** @param {URL} address */
  async catalogue(address) {
    const catalogue = await this.load(address.href);
    if (catalogue.version !== VERSION) throw new Error(`${address} is from another version of treepress`);
    return catalogue;
  }

  /**
   * @param {URL} catalogue
   * @param {string} kind
   * @param {string} hash
   * @returns {Promise<string>}
   */
  shard(catalogue, kind, hash) {
    return this.load(new URL(`${kind}.${hash}.js`, catalogue).href);
  }

  /**
   * The value that a file holds. A load that failed is tried again when next asked for.
   * @param {string} src
   */
  load(src) {
    const request =
      this.#requests.get(src) ??
      new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src });
        script.onload = script.onerror = () => {
          script.remove();
          if ("holds" in script) return resolve(script.holds);
          this.#requests.delete(src);
          reject(new Error(`could not load ${src}`));
        };
        document.head.append(script);
      });
    this.#requests.set(src, request);
    return request;
  }
}

/**
 * Reads pairs of packed numbers, as PostingLists.swift writes them.
 * @param {string} line
 * @param {(place: number, value: number) => void} visit
 */
export function forEachPosting(line, visit) {
  let index = 0;
  const next = () => {
    let [number, unit] = [0, 1];
    for (; line.charCodeAt(index) >= 93; unit *= 32) number += (line.charCodeAt(index++) - 93) * unit;
    return number + (line.charCodeAt(index++) - 40) * unit;
  };
  for (let place = 0; index < line.length; ) {
    place += next();
    visit(place, next());
  }
}
