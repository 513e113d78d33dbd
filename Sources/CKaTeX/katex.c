#include "katex.h"

#pragma clang diagnostic ignored "-Weverything"

// Debian's packages. Elsewhere, define these to say where the two files are.
#ifndef TP_DUKTAPE_SOURCE
#define TP_DUKTAPE_SOURCE "/usr/share/duktape/duktape.c"
#endif
#ifndef TP_KATEX_SCRIPT
#define TP_KATEX_SCRIPT "/usr/share/javascript/katex/katex.min.js"
#endif

#if __has_include(TP_DUKTAPE_SOURCE) && __has_embed(TP_KATEX_SCRIPT)
#include TP_DUKTAPE_SOURCE

static const char library[] = {
#embed TP_KATEX_SCRIPT suffix(, )
    0};

// Duktape lacks `fill`, and its strings are not UTF-8. A formula can define macros only for itself.
static const char setup[] =
    "var self = this;"
    "Array.prototype.fill = function (value) { for (var i = 0; i < this.length; i++) this[i] = value; return this; };"
    "function render(tex, isDisplay) {"
    "  var options = {output: 'mathml', displayMode: isDisplay, strict: false, trust: false};"
    "  var answer;"
    "  try { answer = '+' + katex.renderToString(new TextDecoder().decode(tex), options); }"
    "  catch (error) { answer = '-' + error.message; }"
    "  return new TextEncoder().encode(answer + '\\0');"
    "}";

tp_katex *tp_katex_open(void) {
    duk_context *context = duk_create_heap_default();
    if (context && (duk_peval_string_noresult(context, setup) || duk_peval_string_noresult(context, library))) {
        duk_destroy_heap(context);
        return NULL;
    }
    return (tp_katex *)context;
}

const char *tp_katex_render(tp_katex *katex, const char *tex, size_t length, bool is_display, bool *has_succeeded) {
    duk_context *context = (duk_context *)katex;
    duk_set_top(context, 0);
    duk_get_global_string(context, "render");
    duk_memcpy_unsafe(duk_push_fixed_buffer(context, length), tex, length);
    duk_push_boolean(context, is_display);
    const char *answer = duk_pcall(context, 2) == DUK_EXEC_SUCCESS ? duk_get_buffer_data(context, -1, NULL) : NULL;
    *has_succeeded = answer && answer[0] == '+';
    return answer ? answer + 1 : "it is too large";
}
#else
tp_katex *tp_katex_open(void) { return NULL; }

const char *tp_katex_render(tp_katex *katex, const char *tex, size_t length, bool is_display, bool *has_succeeded) {
    *has_succeeded = false;
    return "";
}
#endif
