// toml++ behind a C interface, so that no Swift module needs C++.
#ifndef TOML_SHIM_H
#define TOML_SHIM_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum __attribute__((enum_extensibility(closed))) {
    TOMLEventTable,
    TOMLEventArray,
    TOMLEventEnd,
    /// A key or a string, decoded.
    TOMLEventString,
    TOMLEventBoolean,
    TOMLEventNumber,
    TOMLEventDate,
    /// The only event of a text that is not valid. Its text says why.
    TOMLEventError,
} TOMLEvent;

typedef void (*TOMLHandler)(void *context, TOMLEvent event, const unsigned char *text, size_t length, size_t offset);

/// Reports the values of `text`, keys in source order, and returns after the last. `text` has no byte order mark.
void toml_shim_read(const unsigned char *text, size_t length, TOMLHandler handler, void *context);

#ifdef __cplusplus
}
#endif

#endif
