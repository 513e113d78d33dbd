// libxml2's streaming parser, behind a header that includes none of its own: they pull in ICU, which clashes
// with Foundation.
//
// Each piece that is fed in yields a batch of events. Batches are separate from the parser, so one thread can read
// the last batch while another parses the next piece.
#ifndef TREEPRESS_XML_SHIM_H
#define TREEPRESS_XML_SHIM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// A start tag's namespaces and attributes come before it. Its name is the local one, and its value is its prefix.
typedef enum { TP_XML_NAMESPACE, TP_XML_ATTRIBUTE, TP_XML_START, TP_XML_END, TP_XML_TEXT } tp_xml_kind;

/// The name starts at `offset` in the batch's bytes, and the value follows it.
typedef struct {
    tp_xml_kind kind;
    int32_t line;
    uint32_t offset, name_count, value_count;
} tp_xml_event;

/// Start with a zeroed one, and free it with `tp_xml_free_batch`.
typedef struct {
    tp_xml_event *events;
    size_t event_count, event_capacity;
    unsigned char *bytes;
    size_t byte_count, byte_capacity;
} tp_xml_batch;

typedef enum {
    TP_XML_OK,
    TP_XML_MALFORMED,
    TP_XML_CUT_OFF,
    TP_XML_DECLARES_ENTITY,
    TP_XML_TOO_LARGE,
} tp_xml_status;

typedef struct {
    tp_xml_status status;
    int line;
    int column;
    /// libxml2's words, or null. They last as long as the parser.
    const char *message;
} tp_xml_result;

typedef struct tp_xml_parser tp_xml_parser;

/// Call once, before any thread parses.
void tp_xml_initialize(void);

/// A strict parser that stops at the first fault and loads nothing from outside `bytes`, which must outlive it.
/// They are UTF-8, whatever they declare. It stops at any declaration of an entity.
tp_xml_parser *tp_xml_open(const unsigned char *bytes, size_t count);

/// Replaces the batch with the events of the next piece. Returns whether there is more to parse.
bool tp_xml_advance(tp_xml_parser *parser, tp_xml_batch *batch);

tp_xml_result tp_xml_outcome(const tp_xml_parser *parser);
void tp_xml_close(tp_xml_parser *parser);
void tp_xml_free_batch(tp_xml_batch *batch);

#endif
