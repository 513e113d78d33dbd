// Unpacks zip and gzip files that are already in memory.
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef enum { TP_ZIP_OK, TP_ZIP_NO_ENTRY, TP_ZIP_DAMAGED, TP_ZIP_LOCKED, TP_ZIP_STOPPED } tp_zip_status;

/// Takes each unpacked piece, and says whether to go on.
typedef bool (*tp_zip_sink)(void *context, const unsigned char *bytes, size_t count);

/// Unpacks the first entry called `name`, at the top of the archive or in one folder there.
tp_zip_status tp_unzip(const unsigned char *bytes, size_t count, const char *name, tp_zip_sink sink, void *context);

tp_zip_status tp_gunzip(const unsigned char *bytes, size_t count, tp_zip_sink sink, void *context);

/// Packs bytes as a zlib stream, and gives its length, or 0 if there is no room.
size_t tp_deflate(const unsigned char *bytes, size_t count, unsigned char *packed, size_t room);
