#include "zip_shim.h"

#include <minizip/unzip.h>
#include <string.h>
#include <strings.h>

enum { PIECE = 1 << 15 };

typedef struct {
    const unsigned char *bytes;
    size_t count, position;
} memory_file;

static voidpf open_memory(voidpf file, const void *name, int mode) { return file; }
static int succeed(voidpf file, voidpf stream) { return 0; }
static ZPOS64_T tell_memory(voidpf file, voidpf stream) { return ((memory_file *)file)->position; }

static uLong read_memory(voidpf opaque, voidpf stream, void *target, uLong size) {
    memory_file *file = opaque;
    if (size > file->count - file->position) size = file->count - file->position;
    memcpy(target, file->bytes + file->position, size);
    file->position += size;
    return size;
}

static long seek_memory(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin) {
    memory_file *file = opaque;
    size_t base = origin == ZLIB_FILEFUNC_SEEK_END ? file->count : origin == ZLIB_FILEFUNC_SEEK_CUR ? file->position : 0;
    if (offset > file->count - base) return -1;
    file->position = base + offset;
    return 0;
}

static bool is_named(const char *path, const char *name) {
    if (name[0] == '/') return strcasecmp(path, name + 1) == 0;
    const char *slash = strchr(path, '/');
    return strcmp(path, name) == 0 || (slash && strcmp(slash + 1, name) == 0);
}

static tp_zip_status read_entry(unzFile archive, tp_zip_sink sink, void *context) {
    if (unzOpenCurrentFile(archive) != UNZ_OK) return TP_ZIP_DAMAGED;
    unsigned char piece[PIECE];
    int count;
    while ((count = unzReadCurrentFile(archive, piece, PIECE)) > 0)
        if (!sink(context, piece, count)) return TP_ZIP_STOPPED;
    // Closing compares the checksum.
    return count == 0 && unzCloseCurrentFile(archive) == UNZ_OK ? TP_ZIP_OK : TP_ZIP_DAMAGED;
}

tp_zip_status tp_unzip(const unsigned char *bytes, size_t count, const char *name, tp_zip_sink sink, void *context) {
    memory_file file = {bytes, count, 0};
    zlib_filefunc64_def access = {open_memory, read_memory, NULL, tell_memory, seek_memory, succeed, succeed, &file};
    unzFile archive = unzOpen2_64("", &access);
    if (!archive) return TP_ZIP_DAMAGED;
    tp_zip_status status = TP_ZIP_NO_ENTRY;
    int step = unzGoToFirstFile(archive);
    for (; step == UNZ_OK; step = unzGoToNextFile(archive)) {
        char path[1024] = {0};
        unz_file_info64 entry;
        step = unzGetCurrentFileInfo64(archive, &entry, path, sizeof path - 1, NULL, 0, NULL, 0);
        if (step != UNZ_OK) break;
        if (!is_named(path, name)) continue;
        status = entry.flag & 1 ? TP_ZIP_LOCKED : read_entry(archive, sink, context);
        break;
    }
    unzClose(archive);
    return step == UNZ_OK || step == UNZ_END_OF_LIST_OF_FILE ? status : TP_ZIP_DAMAGED;
}

tp_zip_status tp_gunzip(const unsigned char *bytes, size_t count, tp_zip_sink sink, void *context) {
    z_stream stream = {.next_in = (Bytef *)bytes, .avail_in = (uInt)count};
    if (inflateInit2(&stream, MAX_WBITS + 16) != Z_OK) return TP_ZIP_DAMAGED;
    unsigned char piece[PIECE];
    int step = Z_OK;
    bool goes_on = true;
    while (step == Z_OK && goes_on) {
        stream.next_out = piece;
        stream.avail_out = PIECE;
        step = inflate(&stream, Z_NO_FLUSH);
        goes_on = sink(context, piece, PIECE - stream.avail_out);
        // Files that were joined end to end are one file.
        if (step == Z_STREAM_END && stream.avail_in > 1 && stream.next_in[0] == 0x1F) step = inflateReset(&stream);
    }
    inflateEnd(&stream);
    return !goes_on ? TP_ZIP_STOPPED : step == Z_STREAM_END ? TP_ZIP_OK : TP_ZIP_DAMAGED;
}

size_t tp_deflate(const unsigned char *bytes, size_t count, unsigned char *packed, size_t room) {
    uLongf length = room;
    return compress(packed, &length, bytes, count) == Z_OK ? length : 0;
}
