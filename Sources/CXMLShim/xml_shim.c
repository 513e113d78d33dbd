#include "xml_shim.h"
#include "xml_references.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlerror.h>
#include <stdlib.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *reported_error;
#else
typedef xmlError *reported_error;
#endif

static const size_t piece_size = 128 * 1024;
// The longest tag, comment or CDATA section: room for several values at their limit, with their escapes.
static const size_t backlog_limit = 100 * 1000 * 1000;

struct tp_xml_parser {
    xmlParserCtxtPtr context;
    const unsigned char *bytes;
    size_t count, done;
    // A copy while a piece is parsed, so that two threads do not write to neighbouring memory.
    tp_xml_batch batch;
    tp_xml_result result;
    // The piece being parsed, where its references are marked.
    unsigned char *marked;
    size_t marked_capacity;
    bool marks_references;
    int depth;
    bool at_end;
};

static void *with_room(void *memory, size_t *capacity, size_t needed, size_t element_size) {
    if (needed <= *capacity) return memory;
    *capacity = needed * 2 + 1024;
    memory = realloc(memory, *capacity * element_size);
    if (!memory) abort();
    return memory;
}

static size_t append(tp_xml_batch *batch, const xmlChar *bytes, size_t count) {
    batch->bytes = with_room(batch->bytes, &batch->byte_capacity, batch->byte_count + count + 1, 1);
    if (count > 0) memcpy(batch->bytes + batch->byte_count, bytes, count);
    batch->byte_count += count;
    return count;
}

static size_t append_string(tp_xml_batch *batch, const xmlChar *text) {
    return append(batch, text, text ? strlen((const char *)text) : 0);
}

/// Adds an event whose name is `prefix:name`. The caller may then append its value.
static tp_xml_event *add_event(tp_xml_batch *batch, tp_xml_kind kind, const xmlChar *prefix, const xmlChar *name) {
    batch->events = with_room(batch->events, &batch->event_capacity, batch->event_count + 1, sizeof(tp_xml_event));
    tp_xml_event *event = &batch->events[batch->event_count++];
    *event = (tp_xml_event){.kind = kind, .offset = (uint32_t)batch->byte_count};
    if (prefix) {
        event->name_count += append_string(batch, prefix);
        event->name_count += append_string(batch, BAD_CAST ":");
    }
    event->name_count += append_string(batch, name);
    return event;
}

/// Without entity substitution, libxml2 hands over each ampersand of an attribute as "&#38;".
static size_t append_unmarked(tp_xml_batch *batch, const xmlChar *start, const xmlChar *end) {
    size_t count = 0;
    for (const xmlChar *ampersand; (ampersand = memchr(start, '&', end - start));) {
        count += append(batch, start, ampersand + 1 - start);
        start = ampersand + (end - ampersand >= 5 && memcmp(ampersand, "&#38;", 5) == 0 ? 5 : 1);
    }
    return count + append(batch, start, end - start);
}

static size_t append_value(tp_xml_parser *parser, const xmlChar *start, const xmlChar *end) {
    size_t count = append_unmarked(&parser->batch, start, end);
    if (!parser->marks_references) return count;
    // Reading a reference only shortens the value, so it is done in place.
    xmlChar *stop = parser->batch.bytes + parser->batch.byte_count;
    xmlChar *from = memchr(stop - count, TP_REFERENCE_MARK, count);
    if (!from) return count;
    xmlChar *to = from;
    while (from < stop) {
        size_t length = *from == TP_REFERENCE_MARK ? tp_read_reference(from, stop, to) : 0;
        if (length == 0) *to = *from;
        to++, from += length ? length : 1;
    }
    parser->batch.byte_count -= stop - to;
    return count - (stop - to);
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *address,
                     int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted_count,
                     const xmlChar **attributes) {
    tp_xml_parser *parser = context;
    tp_xml_batch *batch = &parser->batch;
    if (parser->result.status != TP_XML_OK) return xmlStopParser(parser->context);
    for (const xmlChar **pair = namespaces; pair < namespaces + 2 * namespace_count; pair += 2) {
        tp_xml_event *event = add_event(batch, TP_XML_NAMESPACE, BAD_CAST "xmlns", pair[0]);
        if (pair[1]) event->value_count = append_value(parser, pair[1], pair[1] + strlen((const char *)pair[1]));
    }
    // Defaults from a DTD are left out: one large default would be copied into every element.
    for (const xmlChar **parts = attributes; parts < attributes + 5 * (attribute_count - defaulted_count); parts += 5) {
        tp_xml_event *event = add_event(batch, TP_XML_ATTRIBUTE, parts[1], parts[0]);
        event->value_count = append_value(parser, parts[3], parts[4]);
    }
    tp_xml_event *start = add_event(batch, TP_XML_START, NULL, name);
    start->line = xmlSAX2GetLineNumber(parser->context);
    if (prefix) start->value_count = append_string(batch, prefix);
    parser->depth++;
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *address) {
    tp_xml_parser *parser = context;
    if (parser->result.status != TP_XML_OK) return;
    parser->depth--;
    add_event(&parser->batch, TP_XML_END, NULL, NULL);
}

static void on_text(void *context, const xmlChar *bytes, int count) {
    tp_xml_parser *parser = context;
    if (parser->result.status != TP_XML_OK) return;
    tp_xml_event *event = add_event(&parser->batch, TP_XML_TEXT, NULL, NULL);
    event->value_count = append(&parser->batch, bytes, count);
    if (!parser->marks_references) return;
    // In CDATA, what looked like a reference was none.
    xmlChar *end = parser->batch.bytes + parser->batch.byte_count;
    for (xmlChar *mark = end - count; (mark = memchr(mark, TP_REFERENCE_MARK, end - mark));) *mark = '&';
}

static void stop(tp_xml_parser *parser, tp_xml_status status) {
    if (parser->result.status == TP_XML_OK)
        parser->result = (tp_xml_result){status, xmlSAX2GetLineNumber(parser->context), 1, NULL};
    xmlStopParser(parser->context);
}

static void on_entity_declaration(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                                  const xmlChar *system_id, xmlChar *content) {
    stop(context, TP_XML_DECLARES_ENTITY);
}

static void on_error(void *context, reported_error error) {
    tp_xml_parser *parser = context;
    // With an external DTD an unknown entity is only a warning, and its text would vanish.
    bool loses_text = error->code == XML_WAR_UNDECLARED_ENTITY;
    bool is_harmless = error->level == XML_ERR_WARNING || error->domain == XML_FROM_NAMESPACE;
    if (parser->result.status != TP_XML_OK || (is_harmless && !loses_text)) return;
    const char *message = error->message ? error->message : "";
    tp_xml_status status = parser->at_end && parser->depth > 0 ? TP_XML_CUT_OFF : TP_XML_MALFORMED;
    parser->result = (tp_xml_result){status, error->line, error->int2, strdup(message)};
}

void tp_xml_initialize(void) { xmlInitParser(); }

tp_xml_parser *tp_xml_open(const unsigned char *bytes, size_t count) {
    xmlSAXHandler sax;
    memset(&sax, 0, sizeof sax);
    sax.initialized = XML_SAX2_MAGIC;
    sax.startElementNs = on_start;
    sax.endElementNs = on_end;
    sax.characters = sax.cdataBlock = sax.ignorableWhitespace = on_text;
    sax.entityDecl = on_entity_declaration;
    sax.serror = on_error;

    tp_xml_parser *parser = malloc(sizeof *parser);
    if (!parser) abort();
    *parser = (tp_xml_parser){.bytes = bytes, .count = count, .marks_references = tp_can_mark_references(bytes, count)};
    parser->context = xmlCreatePushParserCtxt(&sax, parser, NULL, 0, NULL);
    if (!parser->context) abort();
    // HUGE lifts limits on depth and length that differ between versions. It also lifts the guard against entities
    // that multiply, but none gets past `on_entity_declaration`.
    xmlCtxtUseOptions(parser->context, XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    return parser;
}

bool tp_xml_advance(tp_xml_parser *parser, tp_xml_batch *batch) {
    parser->batch = *batch;
    parser->batch.event_count = parser->batch.byte_count = 0;
    // Faults in converting an encoding are reported to the thread, not to the parser.
    xmlStructuredErrorFunc outer_handler = xmlStructuredError;
    void *outer_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(parser, on_error);

    // libxml2 searches an unfinished tag again for each piece, so pieces grow with it to keep the time linear.
    size_t backlog = parser->context->input->end - parser->context->input->cur;
    size_t size = backlog > piece_size ? backlog : piece_size;
    if (size > parser->count - parser->done) size = parser->count - parser->done;
    if (backlog > backlog_limit) stop(parser, TP_XML_TOO_LARGE);
    const unsigned char *piece = parser->bytes + parser->done;
    if (parser->marks_references) {
        piece = parser->marked = memcpy(with_room(parser->marked, &parser->marked_capacity, size + 1, 1), piece, size);
        tp_mark_references(parser->marked, size);
    }
    xmlParseChunk(parser->context, (const char *)piece, (int)size, 0);
    parser->done += size;
    parser->at_end = parser->done == parser->count;
    if (parser->at_end && parser->result.status == TP_XML_OK) {
        xmlParseChunk(parser->context, NULL, 0, 1);
        if (!parser->context->wellFormed || parser->depth > 0) stop(parser, TP_XML_CUT_OFF);
    }

    xmlSetStructuredErrorFunc(outer_context, outer_handler);
    *batch = parser->batch;
    return !parser->at_end && parser->result.status == TP_XML_OK;
}

tp_xml_result tp_xml_outcome(const tp_xml_parser *parser) { return parser->result; }

void tp_xml_close(tp_xml_parser *parser) {
    if (parser->context->myDoc) xmlFreeDoc(parser->context->myDoc);
    xmlFreeParserCtxt(parser->context);
    free((void *)parser->result.message);
    free(parser->marked);
    free(parser);
}

void tp_xml_free_batch(tp_xml_batch *batch) {
    free(batch->events);
    free(batch->bytes);
}
