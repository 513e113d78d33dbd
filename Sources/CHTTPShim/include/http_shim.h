// A server on the loopback address, over libevent.
#pragma once
#include <stddef.h>

typedef struct tp_server tp_server;
typedef struct tp_request tp_request;
/// `target` is the path and query as sent, and `host` the Host header without its port. Either may be empty.
typedef void (*tp_http_handler)(void *context, tp_request *request, const char *target, const char *host);

/// Listens on 127.0.0.1. Port 0 takes any free one, and is set to it. Returns NULL if the port cannot be had.
tp_server *tp_http_listen(int *port);
/// Answers GET and HEAD requests for ever.
void tp_http_run(tp_server *server, tp_http_handler handler, void *context);
/// The value of a request's header, or NULL.
const char *tp_http_header(tp_request *request, const char *name);
void tp_http_add_header(tp_request *request, const char *name, const char *value);
void tp_http_reply(tp_request *request, int status, const void *body, size_t count);
/// Sends a stretch of a file straight from the disk.
void tp_http_reply_with_file(tp_request *request, int status, const char *path, long offset, long count);
