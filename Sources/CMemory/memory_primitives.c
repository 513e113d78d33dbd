#include "memory_primitives.h"

#include <stdint.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __SSE2__
#include <emmintrin.h>
#endif

long tp_find_byte(const unsigned char *bytes, long count, unsigned char byte) {
    const unsigned char *found = count > 0 ? memchr(bytes, byte, count) : NULL;
    return found ? found - bytes : -1;
}

long tp_find_bytes(const unsigned char *bytes, long count, const unsigned char *needle, long length) {
    const long places = count - length + 1;
    // Most searches are for signs that the text does not have at all, which this tells several times sooner.
    long start = count < 256 ? 0 : tp_find_byte(bytes, places, needle[0]);
    if (start < 0) return -1;
#ifdef __SSE2__
    // Testing the first and last bytes of sixteen places at once spares a stop at each common letter.
    const __m128i first = _mm_set1_epi8(needle[0]), last = _mm_set1_epi8(needle[length - 1]);
    for (; places >= 16 && start < places; start += 16) {
        const unsigned char *block = bytes + (start < places - 16 ? start : places - 16);
        unsigned fits = _mm_movemask_epi8(_mm_and_si128(
            _mm_cmpeq_epi8(_mm_loadu_si128((const void *)block), first),
            _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(block + length - 1)), last)));
        for (; fits; fits &= fits - 1)
            if (memcmp(block + __builtin_ctz(fits), needle, length) == 0) return block + __builtin_ctz(fits) - bytes;
    }
#endif
    for (; start < places; start++)
        if (bytes[start] == needle[0] && memcmp(bytes + start, needle, length) == 0) return start;
    return -1;
}

_Bool tp_same_bytes(const unsigned char *first, const unsigned char *second, long count) {
    return count == 0 || memcmp(first, second, count) == 0;
}

void tp_return_free_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
