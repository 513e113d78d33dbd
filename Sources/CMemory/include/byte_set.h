// Searches for any of a set of bytes, sixteen at a time where the processor can.
#ifndef TREEPRESS_BYTE_SET_H
#define TREEPRESS_BYTE_SET_H

typedef struct tp_byte_set tp_byte_set;

/// `members` has a flag for each of the 256 bytes. It must last, as the set does, until the program ends.
const tp_byte_set *_Nonnull tp_make_byte_set(const unsigned char *_Nonnull members);

/// The index of the first member at or after `start`, or `count`.
long tp_find_member(const tp_byte_set *_Nonnull set, const unsigned char *_Nullable bytes, long start, long count);

/// A bit for each member among the 64 bytes from `start`, lowest first.
unsigned long long tp_member_bits(const tp_byte_set *_Nonnull set, const unsigned char *_Nullable bytes, long start,
                                  long count);

#endif
