// libxml2's streaming parser, behind a header that includes none of its own: they pull in ICU, which clashes
// with Foundation.
#ifndef TREEPRESS_XML_SHIM_H
#define TREEPRESS_XML_SHIM_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const unsigned char *name;
    /// Pairs of prefix and address.
    const unsigned char **namespaces;
    int namespace_count;
    /// Five pointers each: name, prefix, namespace, start of value, end of value.
    const unsigned char **attributes;
    int attribute_count;
    int line;
    /// Whether text is reported from here on. Most of an OPML file's is only indentation.
    bool *wants_text;
} tp_xml_element;

/// Each callback returns whether to go on.
typedef struct {
    void *context;
    bool (*start)(void *context, const tp_xml_element *element);
    bool (*end)(void *context);
    bool (*text)(void *context, const unsigned char *bytes, int count);
} tp_xml_handler;

typedef enum {
    TP_XML_OK,
    TP_XML_STOPPED,
    TP_XML_MALFORMED,
    TP_XML_CUT_OFF,
    TP_XML_BAD_ENCODING,
    TP_XML_DECLARES_ENTITY,
    TP_XML_TOO_LARGE,
} tp_xml_status;

typedef struct {
    tp_xml_status status;
    int line;
    int column;
    /// libxml2's words, or null. The caller frees it.
    char *message;
} tp_xml_result;

/// Call once, before any thread parses.
void tp_xml_initialize(void);

/// Parses strictly, stops at the first fault, and loads nothing from outside `bytes`.
tp_xml_result tp_xml_parse(const unsigned char *bytes, size_t count, bool ignore_declared_encoding,
                           tp_xml_handler handler);

#endif
