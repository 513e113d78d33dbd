#include "http_shim.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdlib.h>

struct tp_server {
    struct event_base *base;
    struct evhttp *http;
    tp_http_handler handler;
    void *context;
};

tp_server *tp_http_listen(int *port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    struct event_base *base = event_base_new();
    if (!base) return NULL;
    struct evconnlistener *listener = evconnlistener_new_bind(
        base, NULL, NULL, LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE, -1, (struct sockaddr *)&address, size);
    tp_server *server = listener ? malloc(sizeof *server) : NULL;
    if (!server) {
        event_base_free(base);
        return NULL;
    }
    getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&address, &size);
    *port = ntohs(address.sin_port);
    *server = (tp_server){.base = base, .http = evhttp_new(base)};
    evhttp_set_allowed_methods(server->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_max_headers_size(server->http, 64 * 1024);
    evhttp_set_max_body_size(server->http, 0);
    evhttp_bind_listener(server->http, listener);
    return server;
}

static void dispatch(struct evhttp_request *request, void *argument) {
    tp_server *server = argument;
    const char *host = evhttp_request_get_host(request);
    server->handler(server->context, (tp_request *)request, evhttp_request_get_uri(request), host ? host : "");
}

void tp_http_run(tp_server *server, tp_http_handler handler, void *context) {
    // A browser that leaves in the middle of an answer must not end the program.
    signal(SIGPIPE, SIG_IGN);
    server->handler = handler;
    server->context = context;
    evhttp_set_gencb(server->http, dispatch, server);
    event_base_dispatch(server->base);
}

const char *tp_http_header(tp_request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers((struct evhttp_request *)request), name);
}

void tp_http_add_header(tp_request *request, const char *name, const char *value) {
    evhttp_add_header(evhttp_request_get_output_headers((struct evhttp_request *)request), name, value);
}

void tp_http_reply(tp_request *opaque, int status, const void *body, size_t count) {
    struct evhttp_request *request = (struct evhttp_request *)opaque;
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD) {
        evbuffer_add(evhttp_request_get_output_buffer(request), body, count);
    }
    evhttp_send_reply(request, status, NULL, NULL);
}

void tp_http_reply_with_file(tp_request *opaque, int status, const char *path, long offset, long count) {
    struct evhttp_request *request = (struct evhttp_request *)opaque;
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD && count > 0) {
        struct evbuffer *body = evhttp_request_get_output_buffer(request);
        // With this flag the kernel sends the file, which is otherwise mapped whole.
        evbuffer_set_flags(body, EVBUFFER_FLAG_DRAINS_TO_FD);
        int descriptor = open(path, O_RDONLY);
        if (descriptor < 0 || evbuffer_add_file(body, descriptor, offset, count) != 0) {
            return evhttp_send_error(request, HTTP_NOTFOUND, NULL);
        }
    }
    evhttp_send_reply(request, status, NULL, NULL);
}
