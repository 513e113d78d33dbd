// Searches for any of a set of bytes, sixteen at a time where the processor can.
#ifndef TREEPRESS_BYTE_SET_H
#define TREEPRESS_BYTE_SET_H

#include <stdint.h>

typedef struct tp_byte_set tp_byte_set;

/// `members` has a flag for each of the 256 bytes. It must last, as the set does, until the program ends.
const tp_byte_set *_Nonnull tp_make_byte_set(const unsigned char *_Nonnull members);

/// The index of the first member at or after `start`, or `count`.
long tp_find_member(const tp_byte_set *_Nonnull set, const unsigned char *_Nullable bytes, long start, long count);

/// A bit for each member among the 64 bytes from `start`, lowest first.
unsigned long long tp_member_bits(const tp_byte_set *_Nonnull set, const unsigned char *_Nullable bytes, long start,
                                  long count);

/// Copies from `*start` on, and moves that, until the bytes or the room run out. 128 bytes of room ensure some progress.
/// Each byte becomes its entry in `spellings`: up to seven bytes, lowest first, and then their count. Only a member's
/// may differ from the byte itself. Returns how many bytes it wrote.
long tp_copy_respelling(const tp_byte_set *_Nonnull set, const uint64_t *_Nonnull spellings,
                        const unsigned char *_Nullable bytes, long *_Nonnull start, long count,
                        unsigned char *_Nonnull target, long room);

#endif
