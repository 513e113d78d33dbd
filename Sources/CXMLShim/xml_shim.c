#include "xml_shim.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlerror.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *reported_error;
#else
typedef xmlError *reported_error;
#endif

typedef struct {
    xmlParserCtxtPtr parser;
    tp_xml_handler handler;
    tp_xml_result result;
    int depth;
    bool at_end;
    bool wants_text;
} parse_state;

static void stop(parse_state *state, tp_xml_status status) {
    if (state->result.status == TP_XML_OK) {
        state->result.status = status;
        state->result.line = xmlSAX2GetLineNumber(state->parser);
        state->result.column = 1;
    }
    xmlStopParser(state->parser);
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *address,
                     int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted_count,
                     const xmlChar **attributes) {
    parse_state *state = context;
    if (state->result.status != TP_XML_OK) return stop(state, state->result.status);
    // Defaults from a DTD are left out: one large default would be copied into every element.
    tp_xml_element element = {name, namespaces, namespace_count, attributes, attribute_count - defaulted_count,
                              xmlSAX2GetLineNumber(state->parser), &state->wants_text};
    state->depth++;
    if (!state->handler.start(state->handler.context, &element)) stop(state, TP_XML_STOPPED);
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *address) {
    parse_state *state = context;
    if (state->result.status != TP_XML_OK) return;
    state->depth--;
    if (!state->handler.end(state->handler.context)) stop(state, TP_XML_STOPPED);
}

static void on_text(void *context, const xmlChar *bytes, int count) {
    parse_state *state = context;
    if (state->result.status != TP_XML_OK || !state->wants_text) return;
    if (!state->handler.text(state->handler.context, bytes, count)) stop(state, TP_XML_STOPPED);
}

static void on_entity_declaration(void *context, const xmlChar *name, int type, const xmlChar *public_id,
                                  const xmlChar *system_id, xmlChar *content) {
    stop(context, TP_XML_DECLARES_ENTITY);
}

static tp_xml_status classify(const parse_state *state, reported_error error, const char *message) {
    if (error->domain == XML_FROM_I18N || error->domain == XML_FROM_IO || error->code == XML_ERR_INVALID_ENCODING ||
        error->code == XML_ERR_UNSUPPORTED_ENCODING || strstr(message, "not proper UTF-8"))
        return TP_XML_BAD_ENCODING;
    if (strstr(message, "Huge input") || strstr(message, "too long") || strstr(message, "too big"))
        return TP_XML_TOO_LARGE;
    return state->at_end && state->depth > 0 ? TP_XML_CUT_OFF : TP_XML_MALFORMED;
}

static void on_error(void *context, reported_error error) {
    parse_state *state = context;
    // With an external DTD an unknown entity is only a warning, and its text would vanish.
    bool loses_text = error->code == XML_WAR_UNDECLARED_ENTITY;
    bool is_harmless = error->level == XML_ERR_WARNING || error->domain == XML_FROM_NAMESPACE;
    if (state->result.status != TP_XML_OK || (is_harmless && !loses_text)) return;
    const char *message = error->message ? error->message : "";
    state->result = (tp_xml_result){classify(state, error, message), error->line, error->int2, strdup(message)};
}

void tp_xml_initialize(void) { xmlInitParser(); }

tp_xml_result tp_xml_parse(const unsigned char *bytes, size_t count, bool ignore_declared_encoding,
                           tp_xml_handler handler) {
    xmlSAXHandler sax;
    memset(&sax, 0, sizeof sax);
    sax.initialized = XML_SAX2_MAGIC;
    sax.startElementNs = on_start;
    sax.endElementNs = on_end;
    sax.characters = sax.cdataBlock = sax.ignorableWhitespace = on_text;
    sax.entityDecl = on_entity_declaration;
    sax.serror = on_error;

    parse_state state = {.handler = handler};
    // The first four bytes tell libxml2 about a byte order mark.
    size_t done = count < 4 ? count : 4;
    state.parser = xmlCreatePushParserCtxt(&sax, &state, (const char *)bytes, (int)done, NULL);
    if (!state.parser) return (tp_xml_result){.status = TP_XML_TOO_LARGE};
    int options = XML_PARSE_NONET | (ignore_declared_encoding ? XML_PARSE_IGNORE_ENC : 0);
#if LIBXML_VERSION >= 21100
    // From 2.11 the push parser stops at 256 levels without this, and keeps its amplification guard with it.
    options |= XML_PARSE_HUGE;
#endif
    xmlCtxtUseOptions(state.parser, options);

    // Faults in converting an encoding are reported to the thread, not to the parser.
    xmlStructuredErrorFunc outer_handler = xmlStructuredError;
    void *outer_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(&state, on_error);
    const size_t piece = 256 * 1024;
    while (done < count && state.result.status == TP_XML_OK) {
        size_t size = count - done < piece ? count - done : piece;
        xmlParseChunk(state.parser, (const char *)bytes + done, (int)size, 0);
        done += size;
    }
    state.at_end = true;
    if (state.result.status == TP_XML_OK) xmlParseChunk(state.parser, NULL, 0, 1);
    xmlSetStructuredErrorFunc(outer_context, outer_handler);

    if (state.result.status == TP_XML_OK && (!state.parser->wellFormed || state.depth > 0))
        stop(&state, TP_XML_CUT_OFF);
    if (state.parser->myDoc) xmlFreeDoc(state.parser->myDoc);
    xmlFreeParserCtxt(state.parser);
    return state.result;
}
