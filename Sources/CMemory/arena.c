#include "arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/// Each piece follows a header of this size, which holds its own size.
enum { alignment = 16 };

typedef struct arena {
    struct arena *outer;
    size_t size, used;
    _Bool has_overflowed;
    _Alignas(alignment) unsigned char bytes[];
} arena;

static _Thread_local arena *current;

static void *present(void *memory) {
    if (!memory) abort();
    return memory;
}

void tp_arena_open(size_t size) {
    arena *opened = present(malloc(sizeof *opened + size));
    *opened = (arena){.outer = current, .size = size};
    current = opened;
}

void tp_arena_close(void) {
    arena *closed = current;
    current = closed->outer;
    free(closed);
}

_Bool tp_arena_has_overflowed(void) { return current->has_overflowed; }

static _Bool is_in_block(const void *memory) { return (uintptr_t)memory - (uintptr_t)current->bytes < current->size; }

static void *take(size_t size) {
    size_t room = current->size - current->used;
    if (room < 3 * alignment || size > room - 3 * alignment) {
        current->has_overflowed = 1;
        return present(malloc(size ? size : 1));
    }
    unsigned char *header = current->bytes + current->used;
    memcpy(header, &size, sizeof size);
    current->used += (size + 2 * alignment - 1) / alignment * alignment;
    return header + alignment;
}

void *tp_arena_calloc(size_t count, size_t size) {
    if (__builtin_mul_overflow(count, size, &size)) abort();
    return memset(take(size), 0, size);
}

void *tp_arena_realloc(void *memory, size_t size) {
    if (!memory) return take(size);
    if (!is_in_block(memory)) return present(realloc(memory, size ? size : 1));
    size_t old_size;
    memcpy(&old_size, (unsigned char *)memory - alignment, sizeof old_size);
    return size <= old_size ? memory : memcpy(take(size), memory, old_size);
}

void tp_arena_free(void *memory) {
    if (memory && !is_in_block(memory)) free(memory);
}
