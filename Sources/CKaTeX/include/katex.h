// KaTeX, run by Duktape.
#ifndef TREEPRESS_KATEX_H
#define TREEPRESS_KATEX_H

#include <stdbool.h>
#include <stddef.h>

typedef struct tp_katex tp_katex;

/// Null if this build has no KaTeX. One thread may use it at a time, and it lasts as long as the program.
tp_katex *tp_katex_open(void);

/// MathML, or else the reason why there is none. It is UTF-8, and lasts until the next call.
const char *tp_katex_render(tp_katex *katex, const char *tex, size_t length, bool is_display, bool *has_succeeded);

#endif
