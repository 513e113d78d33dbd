// Quick memory for a library that makes many small things and frees them all together.
#ifndef TREEPRESS_ARENA_H
#define TREEPRESS_ARENA_H

#include <stddef.h>

/// Until the matching close, the calls below serve this thread from one block of this size, and from the C library once
/// that is full. Arenas nest. Whatever is allocated in one must be freed while it is the innermost.
void tp_arena_open(size_t size);
void tp_arena_close(void);

/// Until it has, closing it frees everything.
_Bool tp_arena_has_overflowed(void);

void *tp_arena_calloc(size_t count, size_t size);
void *tp_arena_realloc(void *memory, size_t size);
void tp_arena_free(void *memory);

#endif
