// Finds the page that a row has moved to, where an outline has been split. MovedRows.swift describes the shards.

import { config } from "../../model/config.js";
import { ShardLoader } from "../../model/search/shards.js";
import { hashOfID } from "../../text/id-hash.js";

/**
 * @param {string} id
 * @returns {Promise<string | undefined>} Its address from this page.
 */
export async function pageOfMovedRow(id) {
  const [list, ...shards] = config.movedRows ?? [];
  const loader = new ShardLoader();
  const [addresses, lines] = await Promise.all(
    [list, shards[hashOfID(id) % shards.length]].map(async (path) =>
      String(await loader.load(new URL(path, location.href).href)).split("\n"),
    ),
  );
  return addresses[Number.parseInt(lines.find((line) => line.includes(`\t${id}\t`)) ?? "", 10)];
}
