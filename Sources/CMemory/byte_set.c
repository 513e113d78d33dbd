#include "byte_set.h"

#include <stdlib.h>
#include <string.h>

struct tp_byte_set {
    // For bytes below 128 and then the others: by the low four bits, a bit for each value of the next three.
    unsigned char rows[2][16];
    const unsigned char *members;
    _Bool has_shuffle;
};

static inline unsigned char *spell(uint64_t spelling, unsigned char *target) {
    memcpy(target, &spelling, 8);
    return target + (spelling >> 56);
}

#ifdef __x86_64__
#include <tmmintrin.h>
#define SHUFFLES __attribute__((target("ssse3")))

SHUFFLES static inline unsigned sixteen_bits(const tp_byte_set *set, const unsigned char *bytes) {
    const __m128i powers = _mm_set1_epi64x(0x8040201008040201), text = _mm_loadu_si128((const void *)bytes);
    // A shuffle gives 0 for an index whose top bit is set, so each byte reads only one of the rows.
    __m128i low = _mm_shuffle_epi8(_mm_loadu_si128((const void *)set->rows[0]), text);
    __m128i flipped = _mm_xor_si128(text, _mm_set1_epi8(-128));
    __m128i high = _mm_shuffle_epi8(_mm_loadu_si128((const void *)set->rows[1]), flipped);
    __m128i bit = _mm_shuffle_epi8(powers, _mm_and_si128(_mm_srli_epi16(text, 4), _mm_set1_epi8(7)));
    return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(_mm_or_si128(low, high), bit), bit));
}

/// Near the end it reads the last sixteen again, and so never past them.
SHUFFLES static inline unsigned bits_from(const tp_byte_set *set, const unsigned char *bytes, long start, long count) {
    long place = start < count - 16 ? start : count - 16;
    return sixteen_bits(set, bytes + place) >> (start - place);
}

SHUFFLES static long find_by_sixteens(const tp_byte_set *set, const unsigned char *bytes, long start, long count) {
    for (; start < count; start += 16) {
        unsigned bits = bits_from(set, bytes, start, count);
        if (bits) return start + __builtin_ctz(bits);
    }
    return count;
}

SHUFFLES static unsigned long long bits_by_sixteens(const tp_byte_set *set, const unsigned char *bytes, long start,
                                                    long count) {
    unsigned long long bits = 0;
    for (long offset = 0; offset < 64 && start + offset < count; offset += 16)
        bits |= (unsigned long long)bits_from(set, bytes, start + offset, count) << offset;
    return bits;
}

/// Copies sixteen bytes before it looks at them, and then keeps those up to the first member.
SHUFFLES static unsigned char *copy_by_sixteens(const tp_byte_set *shared, const uint64_t *spellings,
                                                const unsigned char *bytes, long *start, long count,
                                                unsigned char *target, const unsigned char *end) {
    // The compiler can tell that writing to the target does not change a copy.
    const tp_byte_set set = *shared;
    long index = *start;
    while (count - index >= 16 && end - target >= 24) {
        unsigned bits = sixteen_bits(&set, bytes + index);
        memcpy(target, bytes + index, 16);
        if (!bits) {
            index += 16, target += 16;
            continue;
        }
        int plain = __builtin_ctz(bits);
        target = spell(spellings[bytes[index + plain]], target + plain);
        index += plain + 1;
    }
    *start = index;
    return target;
}
#endif

const tp_byte_set *tp_make_byte_set(const unsigned char *members) {
    tp_byte_set *set = calloc(1, sizeof *set);
    if (!set) abort();
    set->members = members;
    for (int byte = 0; byte < 256; byte++) set->rows[byte >> 7][byte & 15] |= members[byte] << (byte >> 4 & 7);
#ifdef __x86_64__
    set->has_shuffle = __builtin_cpu_supports("ssse3");
#endif
    return set;
}

long tp_find_member(const tp_byte_set *set, const unsigned char *bytes, long start, long count) {
#ifdef __x86_64__
    if (count >= 16 && set->has_shuffle) return find_by_sixteens(set, bytes, start, count);
#endif
    for (; start < count; start++)
        if (set->members[bytes[start]]) return start;
    return count;
}

unsigned long long tp_member_bits(const tp_byte_set *set, const unsigned char *bytes, long start, long count) {
#ifdef __x86_64__
    if (count >= 16 && set->has_shuffle) return bits_by_sixteens(set, bytes, start, count);
#endif
    unsigned long long bits = 0;
    for (long offset = 0; offset < 64 && start + offset < count; offset++)
        bits |= (unsigned long long)set->members[bytes[start + offset]] << offset;
    return bits;
}

long tp_copy_respelling(const tp_byte_set *set, const uint64_t *spellings, const unsigned char *bytes, long *start,
                        long count, unsigned char *target, long room) {
    unsigned char *next = target, *end = target + room;
#ifdef __x86_64__
    if (set->has_shuffle) next = copy_by_sixteens(set, spellings, bytes, start, count, next, end);
#endif
    long index = *start;
    while (index < count && end - next >= 8) next = spell(spellings[bytes[index++]], next);
    *start = index;
    return next - target;
}
