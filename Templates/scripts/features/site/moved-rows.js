// Finds the page that a row has moved to, where an outline has been split. MovedRows.swift describes the shards.

import { config } from "../../model/config.js";
import { ShardLoader } from "../../model/search/shards.js";
import { hashOfID } from "../../text/id-hash.js";

/**
 * @param {string} id
 * @returns {Promise<string | undefined>} Its address from this page.
 */
export async function pageOfMovedRow(id) {
  const shards = config.movedRows ?? [];
  const text = await new ShardLoader().load(new URL(shards[hashOfID(id) % shards.length], location.href).href);
  const line = String(text)
    .split("\n")
    .find((line) => line.includes(`\t${id}\t`));
  return line?.split("\t", 1)[0];
}
