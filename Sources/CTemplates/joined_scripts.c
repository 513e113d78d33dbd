#include "templates.h"

// Weak, so that `make build` can link the real ones in their place.
__attribute__((weak)) const unsigned char tp_joined_bytes[1];
__attribute__((weak)) long tp_joined_count;

tp_template tp_joined_scripts(void) { return (tp_template){"", tp_joined_bytes, tp_joined_count}; }
