// iconv for the static binary. glibc's loads its tables as modules at run time, which a static program cannot do, so
// these take its place at link time and hand the work to ICU, which libxml2 brings along anyway.
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>

struct conversion {
    UConverter *from, *to;
};

// Names by which ICU would choose IBM's table, or none.
static const char *const renamed[][2] = {
    {"CP874", "windows-874"},  {"CP932", "windows-31j"},           {"CP949", "windows-949"},
    {"EUC-JP-MS", "euc-jp"},   {"MAC-CYRILLIC", "x-mac-cyrillic"},
};

static UConverter *open_named(const char *name, UErrorCode *status) {
    for (size_t index = 0; index < sizeof renamed / sizeof *renamed; index++) {
        if (strcmp(name, renamed[index][0]) == 0) name = renamed[index][1];
    }
    UConverter *converter = ucnv_open(name, status);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, status);
    return converter;
}

static int release(struct conversion *conversion) {
    ucnv_close(conversion->from);
    ucnv_close(conversion->to);
    free(conversion);
    return 0;
}

int iconv_close(iconv_t handle) { return release(handle); }

iconv_t iconv_open(const char *to, const char *from) {
    UErrorCode status = U_ZERO_ERROR;
    struct conversion *conversion = malloc(sizeof *conversion);
    if (!conversion) return (iconv_t)-1;
    *conversion = (struct conversion){open_named(from, &status), open_named(to, &status)};
    if (U_SUCCESS(status)) return conversion;
    release(conversion);
    errno = EINVAL;
    return (iconv_t)-1;
}

// Each call converts a whole text, so nothing is held back for a later one to flush.
size_t iconv(iconv_t handle, char **input, size_t *input_left, char **output, size_t *output_left) {
    if (!input || !*input) return 0;
    struct conversion *conversion = handle;
    const char *source = *input, *source_end = source + *input_left;
    char *output_end = *output + *output_left, invalid[32];
    int8_t invalid_length = sizeof invalid;
    UErrorCode status = U_ZERO_ERROR, ignored = U_ZERO_ERROR;
    UChar pivot[1024], *unwritten = pivot, *pivot_end = pivot;
    ucnv_convertEx(conversion->to, conversion->from, output, output_end, &source, source_end, pivot, &unwritten,
                   &pivot_end, pivot + sizeof pivot / sizeof *pivot, 1, 1, &status);
    if (U_FAILURE(status) && status != U_BUFFER_OVERFLOW_ERROR) {
        // iconv stops before the bytes at fault, and ICU after them.
        ucnv_getInvalidChars(conversion->from, invalid, &invalid_length, &ignored);
        source -= invalid_length;
        // The text just before them has been read, but not yet written.
        ucnv_fromUnicode(conversion->to, output, output_end, (const UChar **)&unwritten, pivot_end, NULL, 1, &ignored);
    }
    *input = (char *)source;
    *input_left = source_end - source;
    *output_left = output_end - *output;
    if (U_SUCCESS(status)) return 0;
    errno = status == U_BUFFER_OVERFLOW_ERROR ? E2BIG : EILSEQ;
    return (size_t)-1;
}
