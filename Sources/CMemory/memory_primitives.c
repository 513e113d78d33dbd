#include "memory_primitives.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

long tp_find_byte(const unsigned char *bytes, long count, unsigned char byte) {
    const unsigned char *found = count > 0 ? memchr(bytes, byte, count) : NULL;
    return found ? found - bytes : -1;
}

long tp_find_bytes(const unsigned char *bytes, long count, const unsigned char *needle, long length) {
    // Testing the first and last bytes of sixteen places at once spares a stop at each common letter.
    typedef unsigned char sixteen __attribute__((vector_size(16), aligned(1), may_alias));
    typedef uint64_t halves __attribute__((vector_size(16)));
    const long places = count - length + 1;
    for (long start = 0; start < places; start += 16) {
        if (start + 16 <= places) {
            const sixteen first = *(const sixteen *)(bytes + start), last = *(const sixteen *)(bytes + start + length - 1);
            const halves fits = (halves)((first == needle[0]) & (last == needle[length - 1]));
            if (!(fits[0] | fits[1])) continue;
        }
        for (long place = start; place < start + 16 && place < places; place++)
            if (bytes[place] == needle[0] && memcmp(bytes + place, needle, length) == 0) return place;
    }
    return -1;
}

_Bool tp_same_bytes(const unsigned char *first, const unsigned char *second, long count) {
    return count == 0 || memcmp(first, second, count) == 0;
}

void tp_prefer_large_pages(unsigned char *memory, long count) {
#ifdef MADV_HUGEPAGE
    const long page = 4096;
    madvise(memory + (page - (uintptr_t)memory % page), count - page, MADV_HUGEPAGE);
#endif
}
