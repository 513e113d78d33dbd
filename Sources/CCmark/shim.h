#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

typedef struct {
    const unsigned char *bytes;
    long count;
} tp_cmark_text;

/// The text that an inline parser is reading. The library hands it out as a type that its public headers leave
/// incomplete, and which has begun with these two members in every version.
static inline tp_cmark_text tp_cmark_subject(cmark_inline_parser *parser) {
    const struct {
        const unsigned char *data;
        int32_t length;
    } *chunk = (const void *)cmark_inline_parser_get_chunk(parser);
    return (tp_cmark_text){chunk->data, chunk->length};
}
