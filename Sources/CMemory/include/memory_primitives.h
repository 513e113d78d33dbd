// The C library's quick routines for bytes, so that OutlineBytes need not import all of it.
#ifndef TREEPRESS_MEMORY_PRIMITIVES_H
#define TREEPRESS_MEMORY_PRIMITIVES_H

/// The offset of the first such byte, or -1.
long tp_find_byte(const unsigned char *bytes, long count, unsigned char byte);

/// The offset of the first place that holds `needle`, which is at least two bytes, or -1.
long tp_find_bytes(const unsigned char *bytes, long count, const unsigned char *needle, long length);

_Bool tp_same_bytes(const unsigned char *first, const unsigned char *second, long count);

void tp_return_free_memory(void);

#endif
