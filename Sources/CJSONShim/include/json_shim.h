// RapidJSON behind a C interface, so that no Swift module needs C++.
#ifndef JSON_SHIM_H
#define JSON_SHIM_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum __attribute__((enum_extensibility(closed))) {
    JSONEventObject,
    JSONEventArray,
    JSONEventEnd,
    /// A key or a string, decoded.
    JSONEventString,
    /// A number, true, false or null, as it is written.
    JSONEventWord,
    /// The last event of a text that is not valid. Its text says why.
    JSONEventError,
} JSONEvent;

/// Returns whether to go on.
typedef bool (*JSONHandler)(void *context, JSONEvent event, const unsigned char *text, size_t length, size_t offset);

/// Reports the values of `text` in order, and returns after the last. `text` is UTF-8 with no byte order mark.
void json_shim_read(const unsigned char *text, size_t length, JSONHandler handler, void *context);

#ifdef __cplusplus
}
#endif

#endif
