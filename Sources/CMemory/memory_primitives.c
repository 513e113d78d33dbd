#include "memory_primitives.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

long tp_find_byte(const unsigned char *bytes, long count, unsigned char byte) {
    const unsigned char *found = count > 0 ? memchr(bytes, byte, count) : NULL;
    return found ? found - bytes : -1;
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
