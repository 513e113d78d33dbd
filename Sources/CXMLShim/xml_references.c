#include "xml_references.h"

#include <string.h>

#define READ(name, meaning)                                                                \
    if (end - start >= (long)sizeof name && memcmp(start + 1, name, sizeof name - 1) == 0) \
    return *character = meaning, sizeof name

size_t tp_read_reference(const unsigned char *start, const unsigned char *end, unsigned char *character) {
    READ("lt;", '<');
    READ("gt;", '>');
    READ("quot;", '"');
    READ("amp;", '&');
    READ("#10;", '\n');
    READ("apos;", '\'');
    return 0;
}

static bool refers_to_mark(const unsigned char *digits, const unsigned char *end) {
    while (digits < end && (*digits == 'x' || *digits == '0')) digits++;
    return end - digits >= 4 && (!memcmp(digits, "127;", 4) || !memcmp(digits, "7f;", 3) || !memcmp(digits, "7F;", 3));
}

bool tp_can_mark_references(const unsigned char *bytes, size_t count) {
    // libxml2 would take such a start for UTF-16.
    if (count < 4 || bytes[0] >= 0xFE || memchr(bytes, 0, 4)) return false;
    const unsigned char *end = bytes + count, *first = memchr(bytes, '&', count);
    if (!first || memchr(bytes, TP_REFERENCE_MARK, count)) return false;
    for (const unsigned char *hash = first; (hash = memchr(hash, '#', end - hash)); hash++)
        if (hash[-1] == '&' && refers_to_mark(hash + 1, end)) return false;
    return true;
}

void tp_mark_references(unsigned char *bytes, size_t count) {
    // Text cannot hold a `<`, so the last angle bracket before it is always a `>`.
    bool is_in_tag = false;
    unsigned char *end = bytes + count, character;
    for (unsigned char *seen = bytes, *ampersand; (ampersand = memchr(seen, '&', end - seen)); seen = ampersand + 1) {
        unsigned char *bracket = ampersand;
        while (bracket > seen && *bracket != '<' && *bracket != '>') bracket--;
        if (*bracket == '<' || *bracket == '>') is_in_tag = *bracket == '<';
        if (is_in_tag && tp_read_reference(ampersand, end, &character)) *ampersand = TP_REFERENCE_MARK;
    }
}
