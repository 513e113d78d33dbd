#include "templates.h"

// Weak, so that `make build` can link the real ones in their place.
__attribute__((weak)) const unsigned char tp_prepared_bytes[1];
__attribute__((weak)) long tp_prepared_count;

tp_template tp_prepared_theme(void) { return (tp_template){"", tp_prepared_bytes, tp_prepared_count}; }
