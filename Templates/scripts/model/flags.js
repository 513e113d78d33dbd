// The bits of a row's flags in the index, as `FilterIndex.Flag` writes them.

export const HEADING_LEVEL = 7;
export const IS_COMMENT = 8;
export const IS_CHAINED = 16;
export const HAS_LONG_NOTE = 32;
/** The note is also there in pieces: the row's `lead`, and its children's `after`. */
export const HAS_LEAD = 64;
/** In a site's outline, the row has a link on its own page. */
export const HOLDS_LINK = 128;
export const IS_ADDED = 256;
export const IS_MOVED = 512;
export const IS_CHANGED = 1024;
/** The flags divided by this are how many children the row has on its own page. */
export const LINKED_COUNT = 2048;
